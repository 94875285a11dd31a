/// @file
/// How far weights are from the minimum, measured in more digits than they were found in.
#pragma once

#include "rows/dataset.hpp"
#include "solver/double_double.hpp"

namespace regress::fit {

/// A number for each feature but the target.
using Weights = std::vector<DoubleDouble>;

/// Xᵀr - penalties · w, which is minus half the gradient of the loss, in double-double.
/// The weights w are the sum of the `parts`.
Weights downhill(const Design& design, const Dataset& data, const std::vector<Weights>& parts,
                 const Weights& penalties, const Workers& workers);

/// The same, worked out in 256 bits, and far more slowly.
Weights downhill_in_256_bits(const Design& design, const Dataset& data,
                             const std::vector<Weights>& parts, const Weights& penalties,
                             const Workers& workers);

/// What the two share. `add_stripe(stripe, weights, sums)` adds a stripe's Xᵀr to the sums, and
/// `widen` makes a Wide of a DoubleDouble.
template <class Wide, class Widen, class AddStripe>
std::vector<Wide> sum_downhill(const Dataset& data, const std::vector<Weights>& parts,
                               const Weights& penalties, const Workers& workers, Widen widen,
                               AddStripe add_stripe) {
    std::vector<Wide> weights(penalties.size());
    std::vector<Wide> totals(penalties.size());
    for (std::size_t j = 0; j < weights.size(); ++j) {
        for (const Weights& part : parts) {
            weights[j] = weights[j] + widen(part[j]);
        }
        totals[j] = -weights[j] * widen(penalties[j]);
    }
    const std::vector<Stripe> stripes = data.stripes();
    workers.each("refining", stripes.size(), [&](std::size_t index, const InTurn& in_turn) {
        std::vector<Wide> sums(weights.size());
        add_stripe(stripes[index], weights, sums);
        in_turn([&] {
            for (std::size_t j = 0; j < totals.size(); ++j) {
                totals[j] = totals[j] + sums[j];
            }
        });
    });
    return totals;
}

} // namespace regress::fit
