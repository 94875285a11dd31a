/// @file
/// Winning back the digits that rounding cost, where the data makes that necessary.
#pragma once

#include "rows/batches.hpp"
#include "solver/inference.hpp"
#include "solver/solution.hpp"
#include "solver/wide.hpp"

#include <valarray>

namespace regress::fit {

/// Corrects a solution's weights by steps δ that solve RᵀR δ = Xᵀr. R may be rough, since it only
/// sets the rate. Where the steps end is set by X, the residuals r and Xᵀr, so those get more digits.
template <class Real>
class Refiner {
public:
    /// All of these must outlast it.
    Refiner(const DesignMatrix& design, const Dataset& data, const Solution<Real>& solution,
            const Conditioning& conditioning, const Workers& workers)
        : design_(design), data_(data), solution_(solution), conditioning_(conditioning),
          workers_(workers), weights_(solution.weights.size()) {
        for (const std::size_t j : solution.kept) {
            weights_[j] = widened<Wide>(solution.weights[j]);
        }
    }

    /// Takes steps if any weight might have fewer than 13 correct digits.
    Numerics refine() {
        constexpr bool is_double = precision<Real> == precision<double>;
        // In a fit that is all but exact, even the weights' last digits show in the residuals.
        const bool is_exact =
            solution_.residual < 1e6 * precision<Real> * conditioning_.magnitude;
        bool is_accurate = suffices(precision<Real>);
        if (is_double && (!is_accurate || is_exact)) {
            is_accurate =
                iterate([&] { return weights(); }, 1e-28) && suffices(precision<DoubleDouble>);
        }
        is_accurate = is_accurate || iterate([&] { return weights_; }, 1e-45);
        return {conditioning_.condition, !is_double, passes_, is_accurate};
    }

    /// For each feature but the target.
    [[nodiscard]] std::vector<DoubleDouble> weights() const {
        std::vector<DoubleDouble> all(weights_.size());
        for (const std::size_t j : solution_.kept) {
            all[j] = is_negligible(j) ? 0 : narrowed(weights_[j]);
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
    // false. The rows are gone through in the number type in which `current` gives the weights.
    template <class Current>
    bool iterate(Current current, double negligible) {
        constexpr int most_steps = 12;
        // Each step is smaller than the last by this factor at least.
        const double rate = std::min(1e3 * precision<Real> * conditioning_.condition, 1.0);
        negligible_ = negligible * conditioning_.magnitude;
        double last_size = INFINITY;
        for (int steps = 0; steps < most_steps; ++steps) {
            const double size = step(current());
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
        const std::valarray<Fine> pulls = times_residuals(weights);
        std::vector<Real> delta; // At first, minus half the gradient of the loss.
        for (const std::size_t j : solution_.kept) {
            const Fine penalty = weights[j] * widened<Fine>(solution_.penalties[j]);
            delta.push_back(static_cast<Real>(narrowed(pulls[j] - penalty)));
        }
        solution_.r.solve_transposed(delta.data(), delta.size());
        const double size = length_of(delta.data(), delta.size());
        solution_.r.solve(delta.data(), delta.size());
        for (std::size_t k = 0; k < delta.size(); ++k) {
            weights_[solution_.kept[k]] += widened<Wide>(delta[k]);
        }
        return size;
    }

    // Xᵀr, where r are the residuals of these weights.
    template <class Fine>
    [[nodiscard]] std::valarray<Fine> times_residuals(const std::vector<Fine>& weights) const {
        const auto add = [&](Batches<Fine>& batch, std::valarray<Fine>& sums) {
            PerRow<Fine> r = batch.predict(design_, weights);
            const Fine* const y = batch.targets(design_);
            std::transform(y, y + batch.size(), r.begin(), r.begin(), std::minus<>());
            for (std::size_t s = 0; s + 1 < design_.slots.size(); ++s) {
                if (const Slot& slot = design_.slots[s]; slot.selectors.empty()) {
                    sums[slot.first] += dot(batch.entries(slot).values, r.data(), batch.size());
                } else {
                    batch.for_each_entry(slot, [&](auto i, auto j, const Fine& value) {
                        sums[j] += value * r[i];
                    });
                }
            }
        };
        const std::valarray<Fine> zeros(weights.size());
        return sum_over_rows<Fine>("refining", data_, design_, workers_, zeros, add);
    }

    // A weight of exactly 0 never gets a correct digit. It only gets smaller, until its feature
    // adds less than the arithmetic can see.
    [[nodiscard]] bool is_negligible(std::size_t j) const {
        return std::abs(rounded(weights_[j])) * solution_.lengths[j] < negligible_;
    }

    // Whether so much error in the predictions leaves each weight within a relative `tolerance`.
    [[nodiscard]] bool tolerates(double error, double tolerance) const {
        for (std::size_t k = 0; k < solution_.kept.size(); ++k) {
            const std::size_t j = solution_.kept[k];
            if (error * conditioning_.sensitivities[k] >
                    tolerance * std::abs(rounded(weights_[j])) &&
                !is_negligible(j)) {
                return false;
            }
        }
        return true;
    }

    const DesignMatrix& design_;
    const Dataset& data_;
    const Solution<Real>& solution_;
    const Conditioning& conditioning_;
    const Workers& workers_;
    std::vector<Wide> weights_; // The first weights plus each step, unrounded.
    double negligible_ = 0;
    std::size_t passes_ = 0;
};

} // namespace regress::fit
