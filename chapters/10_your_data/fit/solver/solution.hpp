/// @file
/// From a triangle to weights, by least squares or ridge, leaving out redundant features.
#pragma once

#include "formula/design.hpp"
#include "solver/triangle.hpp"

#include <algorithm>
#include <set>

namespace regress::fit {

/// The weights that minimise Σ r² + Σ penalty · w², and what is needed to judge them.
template <class Real>
struct Solution {
    std::vector<Real> weights;          ///< For each feature but the target; 0 unless kept.
    std::vector<Real> penalties;        ///< For each, λ times the square of its scale.
    std::vector<double> lengths;        ///< For each, and the target, the length of its column.
    std::vector<double> deviations;     ///< The same, once the mean is taken out.
    std::vector<std::size_t> kept;      ///< The features that have weights, in rising order.
    std::vector<std::size_t> redundant; ///< Those that the earlier ones already determine.
    std::vector<std::vector<Real>> explained; ///< For each of those, its column of R.
    Triangle<Real> r;    ///< In its top left corner, the R of the kept features.
    double residual = 0; ///< The square root of the loss.
};

// A spreadsheet keeps 15 digits, so a column that it derived from others is off by less than this.
inline constexpr double file_rounding = 1e-13;

// Powers and products are worked out here and not read, so only our own rounding blurs them.
// That is how x¹⁰ can be told from a redundant column although it is as close to the others.
template <class Real>
double tolerance_for(const Feature& feature) {
    return feature.degree > 1 ? std::min(file_rounding, 1e4 * precision<Real>) : file_rounding;
}

// People keep fewer digits than that when they convert units. So this is how little may be left
// of a column, once the others are taken out, for it to count as a rounded copy.
// R asks only for 7 digits of its size. A timestamp shares so many with the intercept, so here they
// must also be 6 digits of its variation.
inline double rounding_of_copy(double length, double deviation) {
    return std::min(1e-7 * length, 1e-6 * deviation);
}

// A slot of the term that feature j belongs to. All its slots multiply the same columns.
inline const Slot& slot_near(const DesignMatrix& design, std::size_t j) {
    return *std::partition_point(design.slots.rbegin(), design.slots.rend(),
                                 [j](const Slot& slot) { return slot.first > j; });
}

// Whether column j is, to within rounding, a combination of the kept columns: if no more than
// `slack` is left of it, or than `tolerance` as a share of its length.
template <class Real>
bool is_redundant(const Solution<Real>& so_far, std::size_t j, double tolerance, double slack) {
    const std::size_t rank = so_far.kept.size();
    const Real* const column = so_far.r.column(j);
    const double left_over = length_of(column + rank, j + 1 - rank);
    if (left_over <= slack) {
        return true;
    }
    if (left_over > 1e9 * tolerance * so_far.lengths[j]) {
        return false;
    }
    // Rounding errors grow with the parts that cancel in the combination.
    std::vector<Real> parts(column, column + rank);
    so_far.r.solve(parts.data(), rank);
    for (std::size_t k = 0; k < rank; ++k) {
        parts[k] = parts[k] * so_far.lengths[so_far.kept[k]];
    }
    return left_over <= tolerance * (so_far.lengths[j] + length_of(parts.data(), rank));
}

/// What ridge divides a feature by: its population standard deviation over the rows of a triangle
/// of [1 X y]. For a constant, that is 0 if the intercept makes it redundant, and otherwise 1.
template <class Real>
Real scale_of(const DesignMatrix& design, const Triangle<Real>& rows, std::size_t feature) {
    // The top row is what the ones explain, and those below are the deviations from the mean.
    const Real* const column = rows.column(feature);
    const Real squares = dot(column + 1, column + 1, rows.depth(feature) - 1);
    if (std::sqrt(rounded(squares)) <= file_rounding * std::abs(rounded(*column))) {
        return design.has_intercept ? 0 : 1;
    }
    return sqrt(squares / (*rows.column(0) * *rows.column(0)));
}

// As in chapter 6, each penalty is one more row, with its square root under its weight.
template <class Real>
std::vector<Real> add_penalties(const DesignMatrix& design, Triangle<Real>& rows,
                                double lambda) {
    std::vector<Real> penalties(design.target());
    if (lambda > 0) {
        Triangle<Real> roots(rows.size());
        for (std::size_t j = 1; j < design.target(); ++j) {
            const Real root = sqrt(Real(lambda)) * scale_of(design, rows, j);
            roots.column(j)[j] = root;
            penalties[j] = root * root;
        }
        if (rows.height() < rows.size()) {
            std::swap(rows, roots); // The time goes with the rows that are taken in.
        }
        rows.merge(std::move(roots));
    }
    rows.extend(rows.size());
    return penalties;
}

/// Fits the rows of a triangle of [1 X y]. With `lambda` 0 that is least squares. The features
/// that are `left_out` count as neither kept nor redundant.
template <class Real>
Solution<Real> solve(const DesignMatrix& design, Triangle<Real> rows, double lambda,
                     const std::vector<std::size_t>& left_out = {}) {
    Solution<Real> solution;
    const double row_count = std::round(std::pow(rounded(*rows.column(0)), 2));
    for (std::size_t j = 0; j < rows.size(); ++j) { // The top row is what the ones explain.
        solution.deviations.push_back(length_of(rows.column(j) + 1, rows.depth(j) - 1));
    }
    solution.penalties = add_penalties(design, rows, lambda);
    for (std::size_t j = 0; j < rows.size(); ++j) {
        solution.lengths.push_back(length_of(rows.column(j), j + 1));
    }
    Triangle<Real>& r = solution.r = std::move(rows);

    // In order and unpivoted, so that of two equal features the later goes, as in R.
    std::set<std::size_t> candidates(design.listed.begin(), design.listed.end());
    for (const std::size_t j : left_out) {
        candidates.erase(j);
    }
    std::set<std::size_t> copies;    // The file's columns that have been dropped…
    std::set<std::size_t> originals; // …and those that have been kept.
    for (const std::size_t j : candidates) {
        const Feature& feature = design.features[j];
        const Slot& slot = slot_near(design, j);
        const bool is_column =
            feature.degree == 1 && is_column_or_log(slot.multipliers[0].base);
        // All that is made from a copy is as rough as it is. Ridge lets copies share.
        bool may_be_copy = is_column;
        for (const Multiplier& multiplier : slot.multipliers) {
            for (const std::size_t source : sources_in(multiplier.base)) {
                may_be_copy |= copies.count(source) > 0 && originals.count(source) == 0;
            }
        }
        const std::size_t rank = solution.kept.size();
        const double slack = may_be_copy && lambda == 0
                                 ? rounding_of_copy(solution.lengths[j], solution.deviations[j])
                                 : 0;
        const bool is_dropped = (lambda == 0 && static_cast<double>(rank) == row_count) ||
                                is_redundant(solution, j, tolerance_for<Real>(feature), slack);
        (is_dropped ? solution.redundant : solution.kept).push_back(j);
        if (is_dropped) {
            solution.explained.emplace_back(r.column(j), r.column(j) + rank);
        } else if (rank < j) {
            // Each column that was passed over has left it one more element below the diagonal.
            r.clear_below(j, rank, j + 1);
            std::copy_n(r.column(j), rank + 1, r.column(rank));
        }
        if (is_column && slot.selectors.empty()) {
            (is_dropped ? copies : originals).insert(sources_in(slot.multipliers[0].base)[0]);
        }
    }

    const std::size_t rank = solution.kept.size();
    Real* const target = r.column(design.target());
    solution.residual = length_of(target + rank, r.size() - rank);
    r.solve(target, rank);
    solution.weights.resize(design.target());
    for (std::size_t k = 0; k < rank; ++k) {
        solution.weights[solution.kept[k]] = target[k];
    }
    return solution;
}

/// How much rounding can harm a solution.
struct Conditioning {
    /// For each feature, if it is kept, the length of its row of R⁻¹: its weight's standard error
    /// for each unit of noise in the target.
    std::vector<double> sensitivities;
    /// The condition number, to within a factor of the number of features, once each has been
    /// scaled to length 1.
    double condition = 1;
    /// The length of the target plus that of the weighted features that must cancel to give it.
    double magnitude = 0;

    /// Measures a solution.
    template <class Real>
    explicit Conditioning(const Solution<Real>& solution)
        : sensitivities(solution.weights.size()) {
        for (std::size_t k = solution.kept.size(); k-- > 0;) {
            const std::vector<Real> column = solution.r.inverse_column(k);
            for (std::size_t i = 0; i <= k; ++i) {
                sensitivities[solution.kept[i]] += rounded(column[i]) * rounded(column[i]);
            }
            const std::size_t j = solution.kept[k];
            sensitivities[j] = std::sqrt(sensitivities[j]); // No earlier column reaches row k.
            condition = std::max(condition, sensitivities[j] * solution.lengths[j]);
            magnitude =
                std::hypot(magnitude, rounded(solution.weights[j]) * solution.lengths[j]);
        }
        magnitude += solution.lengths.back();
    }
};

} // namespace regress::fit
