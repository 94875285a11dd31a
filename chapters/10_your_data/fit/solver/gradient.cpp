#include "solver/gradient.hpp"

#include "rows/batches.hpp"
#include "rows/evaluation.hpp"
#include "solver/kernels.hpp"

#include <boost/multiprecision/cpp_bin_float.hpp>

namespace regress::fit {

namespace {

namespace mp = boost::multiprecision;
using Wide = mp::number<mp::cpp_bin_float<256, mp::digit_base_2>>;

Wide widened(DoubleDouble value) {
    return Wide(value.high) + Wide(value.low);
}

DoubleDouble narrowed(const Wide& value) {
    const auto high = static_cast<double>(value);
    return {high, static_cast<double>(value - Wide(high))};
}

// A cell is right to 31 digits, so rounding it to 30 gives the file's decimal.
Wide decimal_of(DoubleDouble cell) {
    const double decimals = 29 - std::floor(std::log10(std::abs(cell.high)));
    if (std::isinf(decimals) || decimals < 0) {
        return widened(cell);
    }
    const Wide scale = power_of(Wide(10), static_cast<std::size_t>(decimals));
    return floor(widened(cell) * scale + Wide(0.5)) / scale;
}

} // namespace

template <>
struct Conversion<Wide> {
    static Wide from(DoubleDouble value) { return decimal_of(value); }
    static DoubleDouble argument(const Wide& value) { return narrowed(value); }
};

namespace {

// One slot's entry in one row.
struct Entry {
    std::size_t feature;
    Wide value;
};

// The batch's entries, slot after slot.
std::vector<Entry> entries_of(const Design& design, Batches<DoubleDouble>& batch) {
    std::vector<Wide> cells;
    for (std::size_t source = 0; source < design.sources.size(); ++source) {
        for (std::size_t i = 0; i < batch.size(); ++i) {
            cells.push_back(decimal_of(batch.cells(source)[i]));
        }
    }
    const auto cell = [&](std::size_t source, std::size_t i) {
        return cells[source * batch.size() + i];
    };
    std::vector<Entry> entries;
    std::vector<Wide> bases(batch.size());
    for (const Slot& slot : design.slots) {
        const auto [values, features] = batch.entries(slot);
        const std::size_t first = entries.size();
        for (std::size_t i = 0; i < batch.size(); ++i) {
            entries.push_back({features == nullptr ? slot.first : features[i],
                               values[i].high == 0 ? 0 : 1}); // A baseline has no entry.
        }
        for (const auto& [base, power] : slot.multipliers) {
            evaluate(base, cell, bases.data(), batch.size());
            for (std::size_t i = 0; i < batch.size(); ++i) {
                entries[first + i].value *= power_of(bases[i], power);
            }
        }
    }
    return entries;
}

// What both precisions share. `add_partition(partition, weights, sums)` adds a partition's Xᵀr to the sums, and
// `widen` makes a Real of a DoubleDouble.
template <class Real, class Widen, class AddPartition>
std::vector<Real> sum_negative_gradient(const Dataset& data, const std::vector<Weights>& parts,
                                        const Weights& penalties, const Workers& workers,
                                        Widen widen, AddPartition add_partition) {
    std::vector<Real> weights(penalties.size());
    std::vector<Real> totals(penalties.size());
    for (std::size_t j = 0; j < weights.size(); ++j) {
        for (const Weights& part : parts) {
            weights[j] = weights[j] + widen(part[j]);
        }
        totals[j] = -weights[j] * widen(penalties[j]);
    }
    const std::vector<Partition> partitions = data.partitions();
    workers.each("refining", partitions.size(), [&](std::size_t index, const InTurn& in_turn) {
        std::vector<Real> sums(weights.size());
        add_partition(partitions[index], weights, sums);
        in_turn([&] {
            for (std::size_t j = 0; j < totals.size(); ++j) {
                totals[j] = totals[j] + sums[j];
            }
        });
    });
    return totals;
}

} // namespace

Weights negative_gradient(const Design& design, const Dataset& data,
                          const std::vector<Weights>& parts, const Weights& penalties,
                          const Workers& workers) {
    const auto add_partition = [&](Partition partition, const Weights& weights, Weights& sums) {
        DoubleDouble residuals[batch_rows];
        for (Batches<DoubleDouble> batch(design, data, partition); batch.next();) {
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
    return sum_negative_gradient<DoubleDouble>(
        data, parts, penalties, workers, [](DoubleDouble same) { return same; }, add_partition);
}

Weights negative_gradient_256(const Design& design, const Dataset& data,
                              const std::vector<Weights>& parts, const Weights& penalties,
                              const Workers& workers) {
    const auto add_partition = [&](Partition partition, const std::vector<Wide>& weights,
                                   std::vector<Wide>& sums) {
        for (Batches<DoubleDouble> batch(design, data, partition); batch.next();) {
            const std::vector<Entry> entries = entries_of(design, batch);
            const std::size_t targets = entries.size() - batch.size();
            for (std::size_t row = 0; row < batch.size(); ++row) {
                Wide residual = entries[targets + row].value;
                for (std::size_t i = row; i < targets; i += batch.size()) {
                    residual -= weights[entries[i].feature] * entries[i].value;
                }
                for (std::size_t i = row; i < targets; i += batch.size()) {
                    sums[entries[i].feature] += entries[i].value * residual;
                }
            }
        }
    };
    Weights result;
    for (const Wide& sum :
         sum_negative_gradient<Wide>(data, parts, penalties, workers, widened, add_partition)) {
        result.push_back(narrowed(sum));
    }
    return result;
}

} // namespace regress::fit
