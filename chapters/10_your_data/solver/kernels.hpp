/// @file
/// The three inner loops, for doubles and for double-doubles.
#pragma once

#include "solver/double_double.hpp"

#include <cstddef>

namespace regress::fit {

/// dot() is fastest on a multiple of this many elements.
inline constexpr std::size_t lanes = 16;

/// The sum of `a[i] * b[i]`.
double dot(const double* a, const double* b, std::size_t count);
/// The same in double-double.
DoubleDouble dot(const DoubleDouble* a, const DoubleDouble* b, std::size_t count);

/// Adds `factor * vector[i]` to each `sums[i]`. The two must not overlap.
void add_multiple(double* sums, double factor, const double* vector, std::size_t count);
/// The same in double-double.
void add_multiple(DoubleDouble* sums, DoubleDouble factor, const DoubleDouble* vector,
                  std::size_t count);

/// Multiplies each `products[i]` by `factors[i]`. The two must not overlap.
void multiply_each(double* products, const double* factors, std::size_t count);
/// The same in double-double.
void multiply_each(DoubleDouble* products, const DoubleDouble* factors, std::size_t count);

/// The length of a vector, to the precision of a double.
template <class Real>
double length_of(const Real* vector, std::size_t count) {
    return std::sqrt(rounded(dot(vector, vector, count)));
}

} // namespace regress::fit
