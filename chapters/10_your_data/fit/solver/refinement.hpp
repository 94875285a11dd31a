/// @file
/// Winning back the digits that rounding cost, where the data makes that necessary.
#pragma once

#include "solver/gradient.hpp"
#include "solver/solution.hpp"

#include <algorithm>

namespace regress::fit {

/// How much rounding can harm a solution.
struct Conditioning {
    std::vector<double> sensitivities; ///< As sensitivities_of() gives them.
    /// The condition number, to within a factor of the number of features, once each has been
    /// scaled to length 1.
    double condition = 1;
    /// The length of the target plus that of the weighted features that must cancel to give it.
    double magnitude = 0;
};

/// Weights with more digits than a double holds.
struct Refined {
    Weights weights;         ///< For each feature but the target.
    std::size_t passes = 0;  ///< How often the rows were gone through for them.
    bool is_accurate = true; ///< False if even that left some with fewer than 12 digits.
};

template <class Real>
class Refiner {
public:
    Refiner(const Solution<Real>& solution, const Conditioning& conditioning)
        : solution_(solution), conditioning_(conditioning),
          weights_(solution.weights.begin(), solution.weights.end()), parts_{weights_} {}

    // Whether arithmetic of this precision gives every weight its digits. This is the error bound
    // of least squares. Its second term, in which the condition number comes twice, is why large
    // residuals cost digits.
    [[nodiscard]] bool suffices(double precision) const {
        const double noise =
            conditioning_.magnitude + conditioning_.condition * solution_.residual;
        return tolerates(precision * noise, 2e-13);
    }

    // Takes steps until the next would not matter, or until they stop shrinking, when it returns
    // false. `negative_gradient` goes through the rows.
    template <class Gradient>
    bool iterate(Gradient negative_gradient, double negligible) {
        constexpr int most_steps = 12;
        // Each step is smaller than the last by this factor at least.
        const double rate = std::min(1e3 * precision<Real> * conditioning_.condition, 1.0);
        negligible_ = negligible * conditioning_.magnitude;
        double last_size = INFINITY;
        for (int steps = 0; steps < most_steps; ++steps) {
            ++passes_;
            const double size = step(negative_gradient(parts_));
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

    [[nodiscard]] Refined result(bool is_accurate) const {
        Refined refined{weights_, passes_, is_accurate};
        for (const std::size_t j : solution_.kept) {
            refined.weights[j] = is_negligible(j) ? 0 : weights_[j];
        }
        return refined;
    }

private:
    // Returns how far the step moves the predictions.
    double step(const Weights& negative_gradient) {
        const std::vector<std::size_t>& kept = solution_.kept;
        std::vector<Real> delta(kept.size());
        for (std::size_t k = 0; k < kept.size(); ++k) {
            delta[k] = static_cast<Real>(negative_gradient[kept[k]]);
        }
        solution_.r.solve_transposed(delta.data(), delta.size());
        const double size = length_of(delta.data(), delta.size());
        solution_.r.solve(delta.data(), delta.size());
        Weights& part = parts_.emplace_back(weights_.size());
        for (std::size_t k = 0; k < kept.size(); ++k) {
            part[kept[k]] = delta[k];
            weights_[kept[k]] = weights_[kept[k]] + delta[k];
        }
        return size;
    }

    // A weight of exactly 0 never gets a correct digit. It only gets smaller, until its feature
    // adds less than the arithmetic can see.
    [[nodiscard]] bool is_negligible(std::size_t j) const {
        return std::abs(weights_[j].high) * solution_.lengths[j] < negligible_;
    }

    // Whether so much error in the predictions leaves each weight within a relative `tolerance`.
    [[nodiscard]] bool tolerates(double error, double tolerance) const {
        for (std::size_t k = 0; k < solution_.kept.size(); ++k) {
            const std::size_t j = solution_.kept[k];
            if (error * conditioning_.sensitivities[k] >
                    tolerance * std::abs(weights_[j].high) &&
                !is_negligible(j)) {
                return false;
            }
        }
        return true;
    }

    const Solution<Real>& solution_;
    const Conditioning& conditioning_;
    Weights weights_;
    std::vector<Weights> parts_; // The first weights and each step: their sum, unrounded.
    double negligible_ = 0;
    std::size_t passes_ = 0;
};

/// Measures a solution.
template <class Real>
Conditioning conditioning_of(const Solution<Real>& solution) {
    Conditioning made{sensitivities_of(solution)};
    for (std::size_t k = 0; k < solution.kept.size(); ++k) {
        const std::size_t j = solution.kept[k];
        made.condition = std::max(made.condition, made.sensitivities[k] * solution.lengths[j]);
        made.magnitude =
            std::hypot(made.magnitude, rounded(solution.weights[j]) * solution.lengths[j]);
    }
    made.magnitude += solution.lengths.back();
    return made;
}

/// The solution's weights. If any might have fewer than 13 correct digits, they are corrected by
/// steps δ that solve RᵀR δ = Xᵀr. R may be rough, since it only sets the rate. Where the steps end
/// is set by X, the residuals r and Xᵀr, so those get twice the digits.
template <class Real>
Refined refine(const Design& design, const Dataset& data, const Solution<Real>& solution,
               const Conditioning& conditioning, const Workers& workers) {
    const Weights penalties(solution.penalties.begin(), solution.penalties.end());
    const auto by = [&](auto gradient) {
        return [&, gradient](const std::vector<Weights>& parts) {
            return gradient(design, data, parts, penalties, workers);
        };
    };
    Refiner<Real> refiner(solution, conditioning);
    // In a fit that is all but exact, even the weights' last digits show in the residuals.
    const bool is_exact = solution.residual < 1e6 * precision<Real> * conditioning.magnitude;
    bool is_accurate = refiner.suffices(precision<Real>);
    if ((!is_accurate || is_exact) && precision<Real> == precision<double>) {
        is_accurate = refiner.iterate(by(negative_gradient), 1e-28) &&
                      refiner.suffices(precision<DoubleDouble>);
    }
    return refiner.result(is_accurate || refiner.iterate(by(negative_gradient_256), 1e-45));
}

} // namespace regress::fit
