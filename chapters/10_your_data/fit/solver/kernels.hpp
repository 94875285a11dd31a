/// @file
/// The three inner loops. Real is double or DoubleDouble.
#pragma once

#include "solver/double_double.hpp"

#include <cstddef>

namespace regress::fit {

/// dot() is fastest on a multiple of this many elements.
inline constexpr std::size_t lanes = 16;

/// The sum of `a[i] * b[i]`. Separate sums need not wait for each other, and fill the processor's
/// vector registers.
template <class Real>
REGRESS_HOT Real dot(const Real* a, const Real* b, std::size_t count) {
    Real total = 0;
    std::size_t i = 0;
    if (count >= lanes) {
        Real sums[lanes] = {};
        for (; i + lanes <= count; i += lanes) {
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                sums[lane] = sums[lane] + a[i + lane] * b[i + lane];
            }
        }
        for (std::size_t lane = 0; lane < lanes; lane += 4) {
            total = total + ((sums[lane] + sums[lane + 1]) + (sums[lane + 2] + sums[lane + 3]));
        }
    }
    for (; i < count; ++i) {
        total = total + a[i] * b[i];
    }
    return total;
}

/// Adds `factor * vector[i]` to each `sums[i]`. The two must not overlap.
template <class Real>
REGRESS_HOT void add_multiple(Real* __restrict sums, Real factor, const Real* __restrict vector,
                              std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        sums[i] = sums[i] + factor * vector[i];
    }
}

/// Multiplies each `products[i]` by `factors[i]`. The two must not overlap.
template <class Real>
REGRESS_HOT void multiply_each(Real* __restrict products, const Real* __restrict factors,
                               std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        products[i] = products[i] * factors[i];
    }
}

/// The length of a vector, to the precision of a double.
template <class Real>
double length_of(const Real* vector, std::size_t count) {
    return std::sqrt(rounded(dot(vector, vector, count)));
}

} // namespace regress::fit
