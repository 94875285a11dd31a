#include "rows/decimals.hpp"

#include "solver/kernels.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace regress::fit {

namespace {

// Those that a double holds exactly.
constexpr std::array<double, 23> powers_of_ten = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

// The power of ten of the first digit, or one less.
int decimal_exponent(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    const int binary = static_cast<int>(bits >> 52U & 0x7ffU) - 1023;
    return (binary + 4096) * 1233 / 4096 - 1233; // 1233 / 4096 is log10(2).
}

// Only one decimal of up to 15 digits rounds to a given double, so that one was in the file.
REGRESS_HOT void restore_short(const double* __restrict values, DoubleDouble* __restrict exact,
                               std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        const double value = values[i];
        const int decimals = std::min(std::max(14 - decimal_exponent(value), 0), 22);
        const double scale = powers_of_ten[static_cast<std::size_t>(decimals)];
        const double rest = std::fma(-value, scale, std::rint(value * scale)) / scale;
        exact[i] = {value, rest * (value + rest == value ? 1 : 0)};
    }
}

} // namespace

DoubleDouble as_written(double value, std::string_view cell) {
    const double size = std::abs(value);
    if (!(size > 1e-250 && size < 1e250)) {
        return value;
    }
    DoubleDouble digits;
    for (const char byte : cell.substr(0, cell.find_first_of("eE"))) {
        if (byte >= '0' && byte <= '9' && digits.high < 1e33) {
            digits = digits * 10 + (byte - '0');
        }
    }
    // The parsed value tells where the decimal mark belongs, whatever the notation.
    for (long shift = std::lround(std::log10(size / digits.high)); shift != 0;) {
        const long step = std::clamp(shift, -22L, 22L);
        const double scale = powers_of_ten[static_cast<std::size_t>(std::abs(step))];
        digits = step > 0 ? digits * scale : digits / scale;
        shift -= step;
    }
    return {value, ((value < 0 ? -digits : digits) - value).high};
}

void restore_decimals(const Dataset& data, const RowGroup& group, const double* values,
                      std::vector<DoubleDouble>& exact) {
    exact.resize(group.values.size);
    restore_short(values, exact.data(), exact.size());
    if (group.chunk.text.empty()) {
        return;
    }
    const csv::Layout& layout = data.layout;
    std::vector<std::size_t> buffer;
    const auto reread = [&](std::size_t row, const std::vector<csv::Cell>& cells) {
        for (std::size_t column = 0; column < layout.columns.size(); ++column) {
            const std::string_view cell = cells[layout.columns[column].position].text;
            if (layout.columns[column].kind == csv::Kind::number &&
                layout.columns[column].notation.is_bare() &&
                (cell.size() > 15 || cell.find_first_of("eE") != std::string_view::npos)) {
                const std::size_t i = column * group.rows + row;
                exact[i] = as_written(values[i], cell);
            }
        }
    };
    for_each_record(layout, group.chunk, data.store->get(group.lines, buffer), group.rows,
                    reread);
}

} // namespace regress::fit
