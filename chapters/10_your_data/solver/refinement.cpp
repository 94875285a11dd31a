#include "solver/refinement.hpp"

#include <algorithm>

namespace regress::fit {

namespace {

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
        const double noise = conditioning_.bulk + conditioning_.condition * solution_.residual;
        return can_bear(precision * noise, 2e-13);
    }

    // Takes steps until the next would not matter, or until they stop shrinking, when it returns
    // false. `downhill` goes through the rows.
    template <class Downhill>
    bool iterate(Downhill downhill, double negligible) {
        constexpr int most_steps = 12;
        // Each step is smaller than the last by this factor at least.
        const double pace = std::min(1e3 * precision<Real> * conditioning_.condition, 1.0);
        negligible_ = negligible * conditioning_.bulk;
        double last_size = INFINITY;
        for (int steps = 0; steps < most_steps; ++steps) {
            ++passes_;
            const double size = step(downhill(parts_));
            if (can_bear(pace * size, 1e-15)) {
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
            refined.weights[j] = is_nil(j) ? 0 : weights_[j];
        }
        return refined;
    }

private:
    // Returns how far the step moves the predictions.
    double step(const Weights& downhill) {
        const std::vector<std::size_t>& kept = solution_.kept;
        std::vector<Real> delta(kept.size());
        for (std::size_t k = 0; k < kept.size(); ++k) {
            delta[k] = static_cast<Real>(downhill[kept[k]]);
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
    [[nodiscard]] bool is_nil(std::size_t j) const {
        return std::abs(weights_[j].high) * solution_.lengths[j] < negligible_;
    }

    // Whether so much error in the predictions leaves each weight within a relative `tolerance`.
    [[nodiscard]] bool can_bear(double error, double tolerance) const {
        for (std::size_t k = 0; k < solution_.kept.size(); ++k) {
            const std::size_t j = solution_.kept[k];
            if (error * conditioning_.sensitivities[k] >
                    tolerance * std::abs(weights_[j].high) &&
                !is_nil(j)) {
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

} // namespace

template <class Real>
Conditioning conditioning_of(const Solution<Real>& solution) {
    Conditioning made{sensitivities_of(solution)};
    for (std::size_t k = 0; k < solution.kept.size(); ++k) {
        const std::size_t j = solution.kept[k];
        made.condition = std::max(made.condition, made.sensitivities[k] * solution.lengths[j]);
        made.bulk = std::hypot(made.bulk, rounded(solution.weights[j]) * solution.lengths[j]);
    }
    made.bulk += solution.lengths.back();
    return made;
}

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
    const bool is_exact = solution.residual < 1e6 * precision<Real> * conditioning.bulk;
    bool is_accurate = refiner.suffices(precision<Real>);
    if ((!is_accurate || is_exact) && precision<Real> == precision<double>) {
        is_accurate =
            refiner.iterate(by(downhill), 1e-28) && refiner.suffices(precision<DoubleDouble>);
    }
    return refiner.result(is_accurate || refiner.iterate(by(downhill_in_256_bits), 1e-45));
}

template Conditioning conditioning_of(const Solution<double>&);
template Conditioning conditioning_of(const Solution<DoubleDouble>&);
template Refined refine(const Design&, const Dataset&, const Solution<double>&,
                        const Conditioning&, const Workers&);
template Refined refine(const Design&, const Dataset&, const Solution<DoubleDouble>&,
                        const Conditioning&, const Workers&);

} // namespace regress::fit
