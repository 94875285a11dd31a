#include "solver/refinement.hpp"

#include "rows/batches.hpp"

#include <algorithm>

namespace regress::fit {

namespace {

using Weights = std::vector<DoubleDouble>;

constexpr double wanted_error = 2e-13;
constexpr std::size_t most_passes = 8;

// Xᵀr, which is 0 at the least-squares weights.
Weights correlations_with_residuals(const Design& design, const Dataset& data,
                                    const Weights& weights, const Workers& workers) {
    Weights totals(weights.size());
    const std::vector<Stripe> stripes = data.stripes();
    workers.each("refining", stripes.size(), [&](std::size_t index, const InTurn& in_turn) {
        Weights sums(weights.size());
        DoubleDouble residuals[batch_rows];
        for (Batches<DoubleDouble> batch(design, data, stripes[index]); batch.next();) {
            batch.predict(weights, residuals);
            const DoubleDouble* const y = batch.entries(design.slots.back()).values;
            for (std::size_t i = 0; i < batch.size(); ++i) {
                residuals[i] = y[i] - residuals[i];
            }
            for (std::size_t s = 0; s + 1 < design.slots.size(); ++s) {
                const auto [values, features] = batch.entries(design.slots[s]);
                if (features == nullptr) {
                    DoubleDouble& sum = sums[design.slots[s].first];
                    sum = sum + dot(values, residuals, batch.size());
                }
                for (std::size_t i = 0; features != nullptr && i < batch.size(); ++i) {
                    sums[features[i]] = sums[features[i]] + values[i] * residuals[i];
                }
            }
        }
        in_turn([&] {
            for (std::size_t j = 0; j < totals.size(); ++j) {
                totals[j] = totals[j] + sums[j];
            }
        });
    });
    return totals;
}

// The error bound of least squares, weight by weight. Its second term, which has the square of
// the condition number, is why large residuals cost digits.
template <class Real>
bool is_accurate(const Solution<Real>& solution, const Conditioning& conditioning) {
    const double noise =
        precision<Real> * (conditioning.bulk + conditioning.condition * solution.residual);
    for (std::size_t k = 0; k < solution.kept.size(); ++k) {
        const double weight = std::abs(rounded(solution.weights[solution.kept[k]]));
        if (noise * conditioning.sensitivities[k] > wanted_error * weight) {
            return false;
        }
    }
    return true;
}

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
    Refined refined{{solution.weights.begin(), solution.weights.end()}};
    Weights& weights = refined.weights;
    const std::vector<std::size_t>& kept = solution.kept;
    // A weight whose feature then adds less than double-double can see is exactly 0.
    const auto is_nil = [&](std::size_t j) {
        return std::abs(weights[j].high) * solution.lengths[j] < 1e-27 * conditioning.bulk;
    };

    double last_step = INFINITY;
    for (bool done = is_accurate(solution, conditioning); !done;) {
        const Weights sums = correlations_with_residuals(design, data, weights, workers);
        std::vector<Real> step(kept.size());
        for (std::size_t k = 0; k < kept.size(); ++k) {
            const std::size_t j = kept[k];
            step[k] = static_cast<Real>(sums[j] - weights[j] * solution.penalties[j]);
        }
        solution.r.solve_transposed(step.data(), step.size());
        const double size = length_of(step.data(), step.size()); // How far predictions move.
        solution.r.solve(step.data(), step.size());
        if (++refined.passes == most_passes || !(size < last_step / 2)) {
            break; // What is left is the rounding of double-double itself.
        }
        last_step = size;
        done = true;
        for (std::size_t k = 0; k < kept.size(); ++k) {
            DoubleDouble& weight = weights[kept[k]];
            weight = weight + step[k];
            // Each step is smaller than the last by about this factor.
            const double gain = 1e3 * precision<Real> * conditioning.condition;
            const double next = gain * size * conditioning.sensitivities[k];
            done = done && (next <= 1e-15 * std::abs(weight.high) || is_nil(kept[k]));
        }
    }
    for (const std::size_t j : kept) {
        weights[j] = refined.passes > 0 && is_nil(j) ? 0 : weights[j];
    }
    return refined;
}

template Conditioning conditioning_of(const Solution<double>&);
template Conditioning conditioning_of(const Solution<DoubleDouble>&);
template Refined refine(const Design&, const Dataset&, const Solution<double>&,
                        const Conditioning&, const Workers&);
template Refined refine(const Design&, const Dataset&, const Solution<DoubleDouble>&,
                        const Conditioning&, const Workers&);

} // namespace regress::fit
