#include "solver/gradient.hpp"

#include "rows/batches.hpp"
#include "solver/kernels.hpp"

namespace regress::fit {

Weights downhill(const Design& design, const Dataset& data, const std::vector<Weights>& parts,
                 const Weights& penalties, const Workers& workers) {
    const auto add_stripe = [&](Stripe stripe, const Weights& weights, Weights& sums) {
        DoubleDouble residuals[batch_rows];
        for (Batches<DoubleDouble> batch(design, data, stripe); batch.next();) {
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
    };
    return sum_downhill<DoubleDouble>(
        data, parts, penalties, workers, [](DoubleDouble same) { return same; }, add_stripe);
}

} // namespace regress::fit
