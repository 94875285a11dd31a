// The mistakes that any loop can make, which the checks of the builds share.
#pragma once

#include <check.hpp>

#include <regress/learning/validation.hpp>

namespace regress::check {

// `thing` is in the reader's language, here and below.
inline std::string starts_late(const std::string& thing) {
    return phrase("The first {} is left out. C++ counts from 0.", thing);
}

inline std::string stops_early(const std::string& thing) {
    return phrase("The last {} is left out. A loop over n things runs while i < n.", thing);
}

// For an answer that needs a sum over `count` things. `over` gives it from only some of them.
inline void add_short_sums(Trial& trial, const std::string& thing, std::size_t count,
                           const std::function<Answer(const Rows&)>& over) {
    if (count > 1) {
        trial.mistake(over(all_but({0}, count)), starts_late(thing))
            .mistake(over(all_but({count - 1}, count)), stops_early(thing))
            .mistake(
                over({count - 1}),
                phrase("Only the last {} counts. Add each one to the sum, with +=.", thing));
    }
}

// For a loop that should turn each element of `before` into that of `right`.
inline void add_missed_ends(Trial& trial, const std::string& thing, const Vector& right,
                            const Vector& before) {
    const auto missing = [&](std::size_t i) {
        Vector v = right;
        v[i] = before[i];
        return v;
    };
    if (right.size() > 1) {
        trial.mistake(missing(0), starts_late(thing))
            .mistake(missing(right.size() - 1), stops_early(thing));
    }
}

// The same for the loops over the rows and the columns of a matrix.
inline void add_missed_edges(Trial& trial, const Matrix& right, const Matrix& before) {
    const auto missing_row = [&](std::size_t n) {
        Matrix m = right;
        row(m, n) = row(before, n);
        return m;
    };
    const auto missing_column = [&](std::size_t i) {
        Matrix m = right;
        column(m, i) = column(before, i);
        return m;
    };
    if (right.size1() > 1 && right.size2() > 1) {
        trial.mistake(missing_row(0), starts_late(translated("row")))
            .mistake(missing_row(right.size1() - 1), stops_early(translated("row")))
            .mistake(missing_column(0), starts_late(translated("column")))
            .mistake(missing_column(right.size2() - 1), stops_early(translated("column")));
    }
}

// What a sum that is never reset leaves in place of v.
inline Vector running_sums(Vector v) {
    std::partial_sum(v.begin(), v.end(), v.begin());
    return v;
}

// f(i) for each i below `count`.
inline Vector tabulated(std::size_t count, const std::function<double(std::size_t)>& f) {
    Vector v(count);
    for (std::size_t i = 0; i < count; ++i) {
        v[i] = f(i);
    }
    return v;
}

// f(n, i) for each row n and column i.
inline Matrix tabulated(std::size_t rows, std::size_t columns,
                        const std::function<double(std::size_t, std::size_t)>& f) {
    Matrix m(rows, columns);
    for (std::size_t n = 0; n < rows; ++n) {
        row(m, n) = tabulated(columns, [&](std::size_t i) { return f(n, i); });
    }
    return m;
}

inline Matrix matrix_of(const std::vector<std::vector<double>>& rows) {
    return tabulated(rows.size(), rows[0].size(),
                     [&](std::size_t n, std::size_t i) { return rows[n][i]; });
}

inline Vector column_sums(const Matrix& m) {
    return transposed_times(m, Vector(m.size1(), 1.0));
}

inline Vector roots(const Vector& v) {
    return each(v, [](double square) { return std::sqrt(square); });
}

} // namespace regress::check
