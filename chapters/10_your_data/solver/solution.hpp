/// @file
/// From a triangle to weights, by least squares or ridge, leaving out redundant features.
#pragma once

#include "formula/design.hpp"
#include "solver/triangle.hpp"

namespace regress::fit {

/// The weights that minimise Σ r² + Σ penalty · w², and what is needed to judge them.
template <class Real>
struct Solution {
    std::vector<Real> weights;          ///< For each feature but the target; 0 unless kept.
    std::vector<Real> penalties;        ///< For each, λ times the square of its scale.
    std::vector<double> lengths;        ///< For each, and the target, the length of its column.
    std::vector<std::size_t> kept;      ///< The features that have weights, in rising order.
    std::vector<std::size_t> redundant; ///< Those that the earlier ones already determine.
    Triangle<Real> r;                   ///< In its top left corner, the R of the kept features.
    double residual = 0;                ///< The square root of the loss.
};

/// The population standard deviation of a feature over the rows of the triangle of [1 X y].
/// It is 0 if the feature is constant to within rounding.
template <class Real>
Real spread_of(const Triangle<Real>& rows, std::size_t feature);

/// What ridge divides a feature by: its spread. For a constant that is 0 if the intercept makes
/// it redundant, and otherwise 1.
template <class Real>
Real scale_of(const Design& design, const Triangle<Real>& rows, std::size_t feature) {
    const Real spread = spread_of(rows, feature);
    return rounded(spread) == 0 && !design.has_intercept ? 1 : spread;
}

/// Fits the rows of a triangle of [1 X y]. With `lambda` 0 that is least squares.
template <class Real>
Solution<Real> solve(const Design& design, Triangle<Real> rows, double lambda);

/// For each kept feature, the length of its row of R⁻¹: its weight's standard error for each unit
/// of noise in the target.
template <class Real>
std::vector<double> sensitivities_of(const Solution<Real>& solution);

} // namespace regress::fit
