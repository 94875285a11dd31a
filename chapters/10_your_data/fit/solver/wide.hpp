/// @file
/// Numbers of 256 bits, for the few fits that double-double cannot refine.
#pragma once

#include "rows/evaluation.hpp"

#include <boost/multiprecision/cpp_bin_float.hpp>

#include <numeric>

namespace regress::fit {

/// They have 77 digits, and are a hundred times as slow.
using Wide = boost::multiprecision::number<
    boost::multiprecision::cpp_bin_float<256, boost::multiprecision::digit_base_2>>;

/// A DoubleDouble as a Real, which is that or Wide.
template <class Real>
Real widened(DoubleDouble value) {
    return Real(value.high) + Real(value.low);
}

/// The reverse.
template <class Real>
DoubleDouble narrowed(const Real& value) {
    return {rounded(value), rounded(value - Real(rounded(value)))};
}

template <>
struct Conversion<Wide> {
    // A cell is right to 31 digits, so rounding it to 30 gives the file's decimal.
    static Wide from(DoubleDouble cell) {
        const double decimals = 29 - std::floor(std::log10(std::abs(cell.high)));
        if (std::isinf(decimals) || decimals < 0) {
            return widened<Wide>(cell);
        }
        const Wide scale = power_of(Wide(10), static_cast<std::size_t>(decimals));
        return floor(widened<Wide>(cell) * scale + Wide(0.5)) / scale;
    }

    static DoubleDouble argument(const Wide& value) { return narrowed(value); }
};

// The kernels, without the copies for each processor: those would be slow to compile, and no faster.

inline Wide dot(const Wide* a, const Wide* b, std::size_t count) {
    return std::inner_product(a, a + count, b, Wide(0));
}

inline void add_multiple(Wide* sums, const Wide& factor, const Wide* vector,
                         std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        sums[i] += factor * vector[i];
    }
}

inline void multiply_each(Wide* products, const Wide* factors, std::size_t count) {
    std::transform(products, products + count, factors, products, std::multiplies<>());
}

} // namespace regress::fit
