/// @file
/// The tree of a formula, or of a part of it such as `log(x + 1)`.
#pragma once

#include "solver/double_double.hpp"

#include <string>
#include <vector>

namespace regress::fit {

/// What an Expression does with its operands. `brackets` stands for `I()` too, and `log` for a
/// logarithm to any base. As in R, the signs have a second meaning between terms, where `add`,
/// `multiply` and `interact` take any number of operands, and `negate` removes terms from a sum.
enum class Operation {
    column,
    number,
    brackets,
    negate,
    log,
    exp,
    sqrt,
    add,
    subtract,
    multiply,
    divide,
    power,
    // The rest are not arithmetic.
    tilde,
    dot,
    interact,
    poly,
    factor
};

/// A column, a number, or an operation on other expressions.
struct Expression {
    Operation kind = Operation::column; ///< Which of those it is.
    std::string text{}; ///< The name of a column or function, or else as R writes it.
    std::vector<Expression> operands{}; ///< From left to right.
    DoubleDouble number{};  ///< A number's value, or the natural log of a log's base.
    std::size_t degree = 1; ///< For `poly`, and for a power of terms.
    std::size_t offset = 0; ///< For a column, where its name starts in the formula's text.
    std::size_t source = 0; ///< For a column, which of DesignMatrix::sources it is.

    /// The first operand.
    [[nodiscard]] const Expression& left() const { return operands.front(); }
    /// The last operand, which may be the first.
    [[nodiscard]] const Expression& right() const { return operands.back(); }
};

/// An expression with one value in each row, which rows/evaluation.hpp works out.
using Arithmetic = Expression;

/// Calls `visit` with each of its columns, from left to right. Tree is Expression, const or not.
template <class Tree, class Visit>
void for_each_column(Tree& expression, const Visit& visit) {
    if (expression.kind == Operation::column) {
        visit(expression);
    }
    for (Tree& operand : expression.operands) {
        for_each_column(operand, visit);
    }
}

/// The sources of its columns, from left to right.
std::vector<std::size_t> sources_in(const Expression& expression);

/// Whether that source is among them.
bool reads(const Expression& expression, std::size_t source);

/// Arithmetic or a function's call as R would write it, and so name its coefficient.
std::string spelled(const Expression& expression);

/// A column's name as a formula needs it: in backticks unless it is a plain word.
std::string as_typed(const std::string& column);

/// Whether a name may hold this byte without backticks.
bool is_in_word(char byte);

/// How many cells are multiplied to make it. The value of a function counts as one.
std::size_t degree_of(const Arithmetic& arithmetic);

/// Whether it is a + bx, where x is that source, and a and b do not depend on x.
bool is_linear(const Arithmetic& arithmetic, std::size_t source);

/// Whether it is one column of the file in other units, or the log of that.
bool is_column_or_log(const Arithmetic& arithmetic);

/// Whether it can magnify the rounding of its cells, as `end - start` does.
bool magnifies_rounding(const Arithmetic& arithmetic);

} // namespace regress::fit
