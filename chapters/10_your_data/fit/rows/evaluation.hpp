/// @file
/// Working out a formula's arithmetic, forwards for the features and backwards for the target.
#pragma once

#include "formula/design.hpp"

namespace regress::fit {

/// The cells of some rows.
template <class Real>
struct Cells {
    const Real* first;            ///< The top one of the first column.
    std::size_t across = 1;       ///< How far apart the cells of a row are.
    std::size_t down = 1;         ///< And those of a column.
    std::size_t first_source = 0; ///< Whose the first column is.

    /// A source's cell in a row.
    const Real& operator()(std::size_t source, std::size_t row) const {
        return first[(source - first_source) * across + row * down];
    }
};

/// A function's argument. Functions and constants have at most 32 digits.
template <class Real>
auto narrowed(const Real& value) {
    return std::conditional_t<std::is_same_v<Real, double>, double, DoubleDouble>(value);
}

/// A whole power, by repeated squaring.
template <class Real>
Real power_of(Real base, std::size_t exponent) {
    Real power = 1;
    for (; exponent > 0; exponent /= 2, base = base * base) {
        if (exponent % 2 == 1) {
            power = power * base;
        }
    }
    return power;
}

/// A cell, a constant or a function's value as a Real. Each is right to 31 digits, so for a type
/// that has more, rounding it to 30 gives the decimal that was written.
template <class Real>
Real as_decimal(DoubleDouble value) {
    if constexpr (sizeof(Real) > sizeof(DoubleDouble)) {
        const double decimals = 29 - std::floor(std::log10(std::abs(value.high)));
        if (decimals >= 0 && decimals < 256) {
            const Real scale = power_of(Real(10), static_cast<std::size_t>(decimals));
            const DoubleDouble digits = narrowed(value * scale);
            return Real(DoubleDouble(digits.high, std::round(digits.low))) / scale;
        }
    }
    return static_cast<Real>(value);
}

/// Any power. A negative base needs a whole exponent.
template <class Real>
Real raised(const Real& base, const Real& exponent) {
    const double n = rounded(exponent);
    if (n == std::floor(n) && std::abs(n) < 1e9 && !std::isnan(rounded(base))) {
        const Real power = power_of(base, static_cast<std::size_t>(std::abs(n)));
        return n < 0 ? 1 / power : power;
    }
    return rounded(base) == 0 && n > 0
               ? base
               : as_decimal<Real>(exp(narrowed(exponent) * log(narrowed(base))));
}

/// The sum, but 0 if it is only the rounding of its parts, as in 0.1 + 0.2 - 0.3.
template <class Real>
Real clean_sum(const Real& a, const Real& b) {
    const double rounding = sizeof(Real) == sizeof(double) ? 4e-16 : 1e-30;
    const Real sum = a + b;
    return std::abs(rounded(sum)) < rounding * std::abs(rounded(a)) ? Real(0) : sum;
}

/// One operation, on operands with these values. If it has only one, `b` is ignored.
template <class Real>
Real operate(const Arithmetic& operation, const Real& a, const Real& b) {
    switch (operation.kind) {
    case Operation::negate:
        return -a;
    case Operation::log:
        return as_decimal<Real>(log(narrowed(a))) / as_decimal<Real>(operation.number);
    case Operation::exp:
        return as_decimal<Real>(exp(narrowed(a)));
    case Operation::sqrt:
        return as_decimal<Real>(sqrt(narrowed(a)));
    case Operation::add:
        return clean_sum(a, b);
    case Operation::subtract:
        return clean_sum<Real>(a, -b);
    case Operation::multiply:
        return a * b;
    case Operation::divide:
        return a / b;
    case Operation::power:
        return raised(a, b);
    default:
        return a;
    }
}

/// Fills `values` with the arithmetic's value in each of `count` rows. A value is NaN if a cell
/// is, or if any step has no finite result.
template <class Real>
void evaluate(const Arithmetic& arithmetic, Cells<Real> cells, Real* values,
              std::size_t count) {
    const std::vector<Arithmetic>& operands = arithmetic.operands;
    if (operands.empty()) {
        const Real number = as_decimal<Real>(arithmetic.number);
        for (std::size_t i = 0; i < count; ++i) {
            values[i] =
                arithmetic.kind == Operation::column ? cells(arithmetic.source, i) : number;
        }
        return;
    }
    evaluate(operands[0], cells, values, count);
    std::vector<Real> right(operands.size() == 2 ? count : 0);
    if (!right.empty()) {
        evaluate(operands[1], cells, right.data(), count);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Real value = operate(arithmetic, values[i], right.empty() ? values[i] : right[i]);
        values[i] = std::isfinite(rounded(value)) ? value : Real(NAN);
    }
}

/// Throws an Error with the first of these `lines` on which some arithmetic of the `sources` has no
/// value. The layout's columns are those of the cells.
void require_domains(const csv::Layout& layout, const std::vector<SourceColumn>& sources,
                     Cells<double> cells, const std::size_t* lines, std::size_t rows);

/// Whether the formula's left side is a transform from which its column can be worked out.
bool can_undo(const DesignMatrix& design);

/// The target's column in a row whose left side has this `value`, and whose other sources have
/// these `cells`. It needs can_undo(), or no transform. A negative root counts as 0; any other
/// value that the left side cannot take gives NaN.
double undone(const DesignMatrix& design, double value, std::vector<double> cells);

} // namespace regress::fit
