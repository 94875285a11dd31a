#include <regress/learning/features.hpp>

#include <regress/support/error.hpp>

#include <unordered_set>

namespace regress {

Features ones(std::size_t rows) {
    return {Matrix(rows, 1, 1.0), {{"bias", Role::bias}}};
}

Features powers(const std::string& name, const Vector& v, std::size_t degree) {
    Features result{Matrix(v.size(), degree), {}};
    for (std::size_t j = 0; j < degree; ++j) {
        for (std::size_t n = 0; n < v.size(); ++n) {
            result.x(n, j) = j == 0 ? v[n] : result.x(n, j - 1) * v[n];
        }
        const std::string exponent = j == 0 ? "" : "^" + std::to_string(j + 1);
        result.terms.push_back({name + exponent, Role::weight});
    }
    return result;
}

Features feature(const std::string& name, const Vector& v) {
    return powers(name, v, 1);
}

Features polynomial(const std::string& name, const Vector& v, std::size_t degree) {
    return ones(v.size()) | powers(name, v, degree);
}

Labels levels_of(const Labels& labels) {
    Labels levels;
    std::unordered_set<std::string_view> seen;
    for (const std::string& label : labels) {
        if (seen.insert(label).second) {
            levels.push_back(label);
        }
    }
    return levels;
}

Features indicators(const Labels& labels, const Labels& levels) {
    Features result{Matrix(labels.size(), levels.size(), 0.0), {}};
    for (const std::string& level : levels) {
        result.terms.push_back({level, Role::bias});
    }
    for (std::size_t n = 0; n < labels.size(); ++n) {
        const auto level = std::find(levels.begin(), levels.end(), labels[n]);
        if (level == levels.end()) {
            throw Error("the model has no indicator for '" + labels[n] + "'");
        }
        result.x(n, static_cast<std::size_t>(level - levels.begin())) = 1;
    }
    return result;
}

Features products(const Features& left, const Features& right) {
    Features result{Matrix(left.x.size1(), left.terms.size() * right.terms.size()), {}};
    for (std::size_t i = 0; i < left.terms.size(); ++i) {
        for (std::size_t j = 0; j < right.terms.size(); ++j) {
            noalias(column(result.x, result.terms.size())) =
                element_prod(column(left.x, i), column(right.x, j));
            const Term& a = left.terms[i];
            const Term& b = right.terms[j];
            const Role role = a.role == Role::bias ? b.role : Role::weight;
            result.terms.push_back({a.name + "*" + b.name, role});
        }
    }
    return result;
}

Features operator|(const Features& left, const Features& right) {
    const std::size_t rows = left.x.size1();
    const std::size_t middle = left.x.size2();
    const std::size_t end = middle + right.x.size2();
    if (right.x.size1() != rows) {
        throw ublas::bad_size("features joined with | must have the same number of rows");
    }
    Features result{Matrix(rows, end), left.terms};
    result.terms.insert(result.terms.end(), right.terms.begin(), right.terms.end());
    for (std::size_t j = 0; j < end; ++j) {
        noalias(column(result.x, j)) =
            j < middle ? column(left.x, j) : column(right.x, j - middle);
    }
    return result;
}

Features pick(const Features& features, const Rows& rows) {
    return {pick(features.x, rows), features.terms};
}

} // namespace regress
