// The part of gradient.hpp that needs Boost.Multiprecision, which is slow to compile.
#include "solver/gradient.hpp"

#include "rows/batches.hpp"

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

Wide power_of(Wide base, std::size_t exponent) {
    Wide power = 1;
    for (; exponent > 0; exponent /= 2, base *= base) {
        if (exponent % 2 == 1) {
            power *= base;
        }
    }
    return power;
}

// A cell is right to 31 digits, so rounding it to 30 gives the file's decimal.
Wide decimal_of(DoubleDouble cell) {
    const double decimals = 29 - std::floor(std::log10(std::abs(cell.high)));
    if (std::isinf(decimals) || decimals < 0) {
        return widened(cell);
    }
    const Wide scale = power_of(10, static_cast<std::size_t>(decimals));
    return floor(widened(cell) * scale + Wide(0.5)) / scale;
}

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
    std::vector<Entry> entries;
    for (const Slot& slot : design.slots) {
        const auto [values, features] = batch.entries(slot);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            Wide product = values[i].high == 0 ? 0 : 1; // A baseline has no entry.
            for (const auto& [source, power] : slot.multipliers) {
                product *= power == 0 ? widened(log(batch.cells(source)[i]))
                                      : power_of(cells[source * batch.size() + i], power);
            }
            entries.push_back({features == nullptr ? slot.first : features[i], product});
        }
    }
    return entries;
}

} // namespace

Weights downhill_in_256_bits(const Design& design, const Dataset& data,
                             const std::vector<Weights>& parts, const Weights& penalties,
                             const Workers& workers) {
    const auto add_stripe = [&](Stripe stripe, const std::vector<Wide>& weights,
                                std::vector<Wide>& sums) {
        for (Batches<DoubleDouble> batch(design, data, stripe); batch.next();) {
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
         sum_downhill<Wide>(data, parts, penalties, workers, widened, add_stripe)) {
        result.push_back(narrowed(sum));
    }
    return result;
}

} // namespace regress::fit
