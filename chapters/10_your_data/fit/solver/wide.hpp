/// @file
/// Numbers of over 256 bits, for the few fits that double-double cannot refine. Those of
/// Boost.Multiprecision are slower, and take seconds to compile.
#pragma once

#include "solver/kernels.hpp"

#include <array>

namespace regress::fit {

/// The unevaluated sum of five doubles, each of the size of the last one's rounding error. The
/// error of an operation is about 1e-77 of its operands, or of their product or quotient.
class Wide {
public:
    Wide(double value = 0) : parts_{value} {}                   ///< Exact.
    Wide(DoubleDouble value) : parts_{value.high, value.low} {} ///< Exact.

    /// Rounds to 32 digits.
    explicit operator DoubleDouble() const {
        return DoubleDouble(parts_[0]) + parts_[1] + parts_[2] + parts_[3] + parts_[4];
    }
    explicit operator double() const { return DoubleDouble(*this).high; } ///< And to 16.

    /// Adds each part in its place.
    REGRESS_HOT friend Wide operator+(Wide a, const Wide& b) {
        for (std::size_t k = 0; k < size; ++k) {
            a.add(b.parts_[k], k);
        }
        return a.carried();
    }

    /// The products of two parts whose places add up to five or more are too small to count.
    REGRESS_HOT friend Wide operator*(const Wide& a, const Wide& b) {
        Wide sum;
#pragma GCC unroll 5
        for (std::size_t i = 0; i < size; ++i) {
#pragma GCC unroll 5
            for (std::size_t j = 0; j < size - i; ++j) {
                const DoubleDouble product = exact_product(a.parts_[i], b.parts_[j]);
                sum.add(product.high, i + j);
                sum.add(product.low, i + j + 1);
            }
        }
        return sum.carried();
    }

    /// Long division, with a double for each digit.
    friend Wide operator/(Wide a, const Wide& b) {
        Wide quotient;
        for (double& digit : quotient.parts_) {
            digit = rounded(a) / rounded(b);
            a = a - b * digit;
        }
        return quotient.carried();
    }

    Wide& operator+=(const Wide& other) {
        return *this = *this + other;
    }
    friend Wide operator-(const Wide& a, const Wide& b) {
        return a + -b;
    }
    friend Wide operator-(const Wide& a) {
        return a * -1;
    }

private:
    static constexpr std::size_t size = 5;

    // Adds a term to the part in this place, its rounding error to the next, and so on.
    void add(double term, std::size_t place) {
        for (; place < size; ++place) {
            const DoubleDouble sum = exact_sum(parts_[place], term);
            parts_[place] = sum.high;
            term = sum.low;
        }
    }

    // Moves upwards what a part has outgrown its place by.
    Wide carried() {
        for (std::size_t k = size - 1; k > 0; --k) {
            const DoubleDouble sum = exact_sum(parts_[k - 1], parts_[k]);
            parts_[k - 1] = sum.high;
            parts_[k] = sum.low;
        }
        return *this;
    }

    std::array<double, size> parts_;
};

} // namespace regress::fit
