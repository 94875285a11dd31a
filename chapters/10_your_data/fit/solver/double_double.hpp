/// @file
/// Numbers with 32 significant digits, each kept as the unevaluated sum of two doubles.
#pragma once

#include <cmath>

namespace regress::fit {

/// The number `high + low`, where `low` is what rounding it to a double would lose.
struct DoubleDouble {
    double high; ///< The nearest double.
    double low;  ///< The rest.

    /// Any double converts exactly.
    constexpr DoubleDouble(double nearest = 0, double rest = 0) : high(nearest), low(rest) {}

    /// Rounds to a double.
    explicit constexpr operator double() const { return high; }
};

/// The sum of two doubles, with its rounding error, which is itself a double (Knuth).
inline DoubleDouble exact_sum(double a, double b) {
    const double sum = a + b;
    const double part_of_b = sum - a;
    return {sum, (a - (sum - part_of_b)) + (b - part_of_b)};
}

/// The same in half the steps, if `small` is no larger than `large` (Dekker).
inline DoubleDouble ordered_sum(double large, double small) {
    const double sum = large + small;
    return {sum, small - (sum - large)};
}

/// The product of two doubles, with its rounding error: fma rounds only after subtracting.
inline DoubleDouble exact_product(double a, double b) {
    const double product = a * b;
    return {product, std::fma(a, b, -product)};
}

/// Its error is about 1e-32 of the larger operand.
inline DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = exact_sum(a.high, b.high);
    return ordered_sum(sum.high, sum.low + (a.low + b.low));
}

/// The same, in place.
inline DoubleDouble& operator+=(DoubleDouble& a, DoubleDouble b) {
    return a = a + b;
}

/// Exact.
inline DoubleDouble operator-(DoubleDouble a) {
    return {-a.high, -a.low};
}

/// As the sum.
inline DoubleDouble operator-(DoubleDouble a, DoubleDouble b) {
    return a + -b;
}

/// The product of the two low parts is too small to count.
inline DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble product = exact_product(a.high, b.high);
    return ordered_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

/// Long division, with a double for each digit.
inline DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double first = a.high / b.high;
    return ordered_sum(first, (a - b * first).high / b.high);
}

/// One step of Newton's method doubles the digits of the double's root.
inline DoubleDouble sqrt(DoubleDouble a) {
    const double root = std::sqrt(a.high);
    return root == 0 ? 0 : ordered_sum(root, (a - exact_product(root, root)).high / (2 * root));
}

/// All the digits of a long double, which has 19 on x86.
inline DoubleDouble from_long(long double value) {
    const auto high = static_cast<double>(value);
    return {high, static_cast<double>(value - high)};
}

/// Only as precise as a long double.
inline DoubleDouble log(DoubleDouble a) {
    return from_long(std::log(static_cast<long double>(a.high)) + a.low / a.high);
}

/// The same.
inline DoubleDouble exp(DoubleDouble a) {
    return from_long(std::exp(static_cast<long double>(a.high)) * (1.0L + a.low));
}

// Code that is written for either type finds both versions here.
using std::exp;
using std::log;
using std::sqrt;

/// The relative error of one operation in the type Real.
template <class Real>
inline constexpr double precision = sizeof(Real) == sizeof(double) ? 0x1p-52 : 0x1p-104;

/// A double or a DoubleDouble, as a double.
template <class Real>
double rounded(Real value) {
    return static_cast<double>(value);
}

} // namespace regress::fit
