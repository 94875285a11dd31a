// What chapter 9 validates: the candidate models, and the rows that they are fitted to.
#pragma once

#include <regress/regress.hpp>

#include <optional>

namespace regress {

// All that a fit needs.
struct Problem {
    Features features;
    Vector y;
    double lambda = 0;
};

// Residuals on held-out rows, or nothing if a fit was singular.
using HeldOut = std::optional<Vector>;

// The residuals, for a caller that cannot do without them.
inline Vector required(const HeldOut& held_out, const Sample& sample) {
    if (!held_out) {
        throw Error(sample.origin +
                    ": no score, because a fit is singular: too few rows, or too "
                    "few different ones, remain when some are held out");
    }
    return *held_out;
}

// The RMSE that these residuals make.
inline double score(const Vector& held_out) {
    return rmse(held_out, Vector(held_out.size(), 0.0));
}

// Which residuals have the lowest score. Those of a singular fit come last.
inline std::size_t place_of_best(const std::vector<HeldOut>& all) {
    const auto better = [](const HeldOut& a, const HeldOut& b) {
        return a && (!b || score(*a) < score(*b));
    };
    return static_cast<std::size_t>(std::min_element(all.begin(), all.end(), better) -
                                    all.begin());
}

// The fit to the chosen rows. With no rows it is singular.
inline Fit fit_to(const Problem& problem, const Rows& rows) {
    if (rows.empty()) {
        const std::size_t columns = problem.features.terms.size();
        return {Vector(columns, 0.0), 0, {0}};
    }
    return least_squares(pick(problem.features, rows), pick(problem.y, rows), problem.lambda);
}

// The sum of squares along each example's row of Q.
inline Vector leverages(const Problem& problem) {
    const Matrix q = q_factor(problem.features, problem.lambda);
    Vector h(problem.y.size());
    for (std::size_t n = 0; n < h.size(); ++n) {
        h[n] = inner_prod(row(q, n), row(q, n));
    }
    return h;
}

// The row numbers below `count`, without those in `held`.
inline Rows all_but(const Rows& held, std::size_t count) {
    std::vector<bool> is_held(count);
    for (const std::size_t n : held) {
        is_held[n] = true;
    }
    Rows kept;
    for (std::size_t n = 0; n < count; ++n) {
        if (!is_held[n]) {
            kept.push_back(n);
        }
    }
    return kept;
}

// The rows of each species, or else all rows as one group.
inline std::vector<Rows> groups_of(const Sample& sample, bool by_species) {
    std::vector<Rows> groups;
    if (!by_species || sample.species.empty()) {
        return {all_but({}, sample.size())};
    }
    for (const std::string& species : levels_of(sample.species)) {
        groups.push_back(rows_of(sample, species));
    }
    return groups;
}

// A ratio for each species: its line, held to pass through the origin.
inline Features species_ratios(const Sample& sample, const Labels& levels) {
    return products(indicators(sample.species, levels), feature("cp", sample.cp));
}

// A design and a penalty that we might choose.
struct Candidate {
    std::string name;
    Design design;
    double lambda = 0;
    std::string label = name; // For tables and axes.

    [[nodiscard]] Problem on(const Sample& sample) const {
        return {design(sample, levels_of(sample.species)), sample.cp_new, lambda};
    }
};

inline Candidate polynomial_candidate(std::size_t degree) {
    return {fmt::format("degree{}", degree), polynomial_design(degree), 0,
            std::to_string(degree)};
}

inline std::vector<Candidate> degree_candidates() {
    std::vector<Candidate> all;
    for (std::size_t degree = 1; degree <= 5; ++degree) {
        all.push_back(polynomial_candidate(degree));
    }
    return all;
}

// The models of the species that have a name, none with a penalty.
inline std::vector<Candidate> named_candidates() {
    return {{"line", single_line},
            {"ratios", species_ratios},
            {"lines", species_lines},
            {"full", full_model}};
}

inline Candidate named(const std::string& name) {
    const std::vector<Candidate> all = named_candidates();
    return *std::find_if(all.begin(), all.end(), [&](const auto& c) { return c.name == name; });
}

// The full model with each power of ten from 1 to 10^12 as its penalty.
inline std::vector<Candidate> ridge_candidates() {
    std::vector<Candidate> all;
    for (int exponent = 0; exponent <= 12; ++exponent) {
        all.push_back({fmt::format("lambda1e{}", exponent), full_model, std::pow(10, exponent),
                       std::to_string(exponent)});
    }
    return all;
}

// How often to repeat a random experiment: `usual` times on the book's table, and less often on
// one that takes longer to fit.
inline std::size_t repeats(std::size_t usual, const Sample& train) {
    const std::size_t columns = 3 * levels_of(train.species).size() + 6;
    const std::size_t effort = train.size() * columns * columns;
    return std::clamp<std::size_t>(usual * 40'000 / effort, 10, usual);
}

} // namespace regress
