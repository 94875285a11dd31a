/// @file
/// Working out a formula's arithmetic, forwards for the features and backwards for the target.
#pragma once

#include "formula/design.hpp"

#include <regress/data/csv/parser.hpp>

namespace regress::fit {

/// How a number type meets the constants and the functions, which have at most 32 digits.
template <class Real>
struct Conversion {
    /// A constant, or a function's value.
    static Real from(DoubleDouble value) { return static_cast<Real>(value); }
    /// A function's argument.
    static Real argument(Real value) { return value; }
};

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

/// Any power. A negative base needs a whole exponent.
template <class Real>
Real raised(const Real& base, const Real& exponent) {
    using To = Conversion<Real>;
    const double n = rounded(exponent);
    if (n == std::floor(n) && std::abs(n) < 1e9 && !std::isnan(rounded(base))) {
        const Real power = power_of(base, static_cast<std::size_t>(std::abs(n)));
        return n < 0 ? 1 / power : power;
    }
    return rounded(base) == 0 && n > 0
               ? base
               : To::from(exp(To::argument(exponent) * log(To::argument(base))));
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
    using To = Conversion<Real>;
    switch (operation.kind) {
    case Operation::negate:
        return -a;
    case Operation::log:
        return To::from(log(To::argument(a))) / To::from(operation.number);
    case Operation::exp:
        return To::from(exp(To::argument(a)));
    case Operation::sqrt:
        return To::from(sqrt(To::argument(a)));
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

/// Fills `values` with the arithmetic's value in each of `count` rows, whose cells are given by
/// `cell(source, row)`. A value is NaN if a cell is, or if any step has no finite result.
template <class Real, class Cell>
void evaluate(const Arithmetic& arithmetic, const Cell& cell, Real* values, std::size_t count) {
    const std::vector<Arithmetic>& operands = arithmetic.operands;
    if (operands.empty()) {
        for (std::size_t i = 0; i < count; ++i) {
            values[i] = arithmetic.kind == Operation::column
                            ? cell(arithmetic.source, i)
                            : Conversion<Real>::from(arithmetic.number);
        }
        return;
    }
    evaluate(operands[0], cell, values, count);
    std::vector<Real> right(operands.size() == 2 ? count : 0);
    if (!right.empty()) {
        evaluate(operands[1], cell, right.data(), count);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Real value = operate(arithmetic, values[i], right.empty() ? values[i] : right[i]);
        values[i] = std::isfinite(rounded(value)) ? value : Real(NAN);
    }
}

/// Throws an Error with the first line of the block on which some arithmetic of the `sources`
/// has no value. The layout's columns are the last of the sources.
void require_domains(const csv::Layout& layout, const std::vector<SourceColumn>& sources,
                     const csv::Block& block);

/// Whether the formula's left side is a transform from which its column can be worked out.
bool can_undo(const DesignMatrix& design);

/// The target's column in a row whose left side has this `value`, and whose other sources have
/// these `cells`. It needs can_undo(), or no transform. A negative root counts as 0; any other
/// value that the left side cannot take gives NaN.
double undone(const DesignMatrix& design, double value, const std::vector<double>& cells);

} // namespace regress::fit
