/// @file
/// Winning back the digits that rounding cost, where the data makes that necessary.
#pragma once

#include "rows/batches.hpp"
#include "solver/inference.hpp"
#include "solver/solution.hpp"
#include "solver/wide.hpp"

#include <valarray>

namespace regress::fit {

/// Xᵀr, where r are the residuals of these weights.
template <class Fine>
std::valarray<Fine> times_residuals(const Problem& problem, const std::vector<Fine>& weights) {
    const std::vector<Slot>& slots = problem.design.slots;
    const auto add = [&](Batches<Fine>& batch, std::valarray<Fine>& sums) {
        const PerRow<Fine> r = batch.residuals(problem.design, weights);
        for (std::size_t s = 0; s + 1 < slots.size(); ++s) {
            if (slots[s].selectors.empty()) {
                sums[slots[s].first] += dot(batch.entries(slots[s]), r.data(), batch.size());
            } else {
                batch.for_each_entry(slots[s],
                                     [&](auto i, auto j, auto x) { sums[j] += x * r[i]; });
            }
        }
    };
    return problem.sum_over_rows<Fine>("refining", std::valarray<Fine>(weights.size()), add);
}

/// Corrects a solution's weights by steps δ that solve RᵀR δ = Xᵀr. R may be rough, since it only
/// sets the rate. Where the steps end is set by X, the residuals r and Xᵀr, so those get more digits.
template <class Real>
class Refiner {
public:
    /// All of these must outlast it.
    Refiner(const Problem& problem, const Solution<Real>& solution,
            const Conditioning& conditioning)
        : problem_(problem), solution_(solution), conditioning_(conditioning),
          weights_(solution.weights.begin(), solution.weights.end()) {}

    /// Takes steps if any weight might have fewer than 13 correct digits.
    Numerics refine() {
        constexpr bool is_double = precision<Real> == precision<double>;
        // In a fit that is all but exact, even the weights' last digits show in the residuals.
        const bool is_exact =
            solution_.residual < 1e6 * precision<Real> * conditioning_.magnitude;
        bool is_accurate = suffices(precision<Real>);
        if (is_double && (!is_accurate || is_exact)) {
            is_accurate = iterate(false) && suffices(precision<DoubleDouble>);
        }
        is_accurate = is_accurate || iterate(true);
        return {conditioning_.condition, !is_double, passes_, is_accurate};
    }

    /// For each feature but the target.
    [[nodiscard]] std::vector<DoubleDouble> weights() const {
        std::vector<DoubleDouble> all(weights_.size());
        for (const std::size_t j : solution_.kept) {
            all[j] = is_negligible(j) ? 0 : DoubleDouble(weights_[j]);
        }
        return all;
    }

private:
    // Whether arithmetic of this precision gives every weight its digits. This is the error bound
    // of least squares. Its second term, in which the condition number comes twice, is why large
    // residuals cost digits.
    [[nodiscard]] bool suffices(double precision) const {
        const double noise =
            conditioning_.magnitude + conditioning_.condition * solution_.residual;
        return tolerates(precision * noise, 2e-13);
    }

    // Takes steps until the next would not matter, or until they stop shrinking, when it returns
    // false. The rows are gone through in Wide, or else in DoubleDouble.
    bool iterate(bool is_wide) {
        constexpr int most_steps = 12;
        // Each step is smaller than the last by this factor at least.
        const double rate = std::min(1e3 * precision<Real> * conditioning_.condition, 1.0);
        negligible_ = (is_wide ? 1e-45 : 1e-28) * conditioning_.magnitude;
        double last_size = INFINITY;
        for (int steps = 0; steps < most_steps; ++steps) {
            const double size = is_wide ? step(weights_) : step(weights());
            if (tolerates(rate * size, 1e-15)) {
                return true;
            }
            if (!(size < last_size / 2)) {
                break;
            }
            last_size = size;
        }
        return false;
    }

    // Returns how far the step moves the predictions.
    template <class Fine>
    double step(const std::vector<Fine>& weights) {
        ++passes_;
        const std::valarray<Fine> pulls = times_residuals(problem_, weights);
        std::vector<Real> delta; // At first, minus half the gradient of the loss.
        for (const std::size_t j : solution_.kept) {
            delta.push_back(static_cast<Real>(pulls[j] - weights[j] * solution_.penalties[j]));
        }
        solution_.r.solve_transposed(delta.data(), delta.size());
        const double size = length_of(delta.data(), delta.size());
        solution_.r.solve(delta.data(), delta.size());
        for (std::size_t k = 0; k < delta.size(); ++k) {
            weights_[solution_.kept[k]] += delta[k];
        }
        return size;
    }

    // A weight of exactly 0 never gets a correct digit. It only gets smaller, until its feature
    // adds less than the arithmetic can see.
    [[nodiscard]] bool is_negligible(std::size_t j) const {
        return std::abs(rounded(weights_[j])) * solution_.lengths[j] < negligible_;
    }

    // Whether so much error in the predictions leaves each weight within a relative `tolerance`.
    [[nodiscard]] bool tolerates(double error, double tolerance) const {
        return std::none_of(solution_.kept.begin(), solution_.kept.end(), [&](std::size_t j) {
            return error * conditioning_.sensitivities[j] >
                       tolerance * std::abs(rounded(weights_[j])) &&
                   !is_negligible(j);
        });
    }

    const Problem& problem_;
    const Solution<Real>& solution_;
    const Conditioning& conditioning_;
    std::vector<Wide> weights_; // The first weights plus each step, unrounded.
    double negligible_ = 0;
    std::size_t passes_ = 0;
};

} // namespace regress::fit
