/// @file
/// A formula such as `price ~ poly(area, 2) + district*rooms`, from its text to a tree.
#pragma once

#include <string>
#include <vector>

/// Fitting a formula to a table of any size.
namespace regress::fit {

/// The highest power that `poly` takes.
inline constexpr std::size_t max_degree = 30;

/// What a formula does to a column.
enum class Transform { none, log, poly, factor };

/// A column as a formula uses it: `x`, `log(x)`, `poly(x, 3)` or `factor(x)`.
struct Variable {
    std::string column;                    ///< Its name, without backticks.
    Transform transform = Transform::none; ///< What is done to it.
    std::size_t degree = 1;                ///< The highest power, for `poly`.
    std::size_t offset = 0;                ///< Where the name starts in the formula's text.
};

/// A part of the right-hand side.
struct Expression {
    /// A variable, `.`, or operands joined by `+` and `-`, by `*`, or by `:`.
    enum class Kind { variable, dot, sum, crossing, interaction };

    Kind kind = Kind::sum;              ///< Which of those it is.
    Variable variable{};                ///< For Kind::variable.
    std::vector<Expression> operands{}; ///< For the last three kinds.
    bool removed = false;               ///< Whether a `-` stands before it.
};

/// A formula whose syntax is right. Nothing is known yet about its columns.
struct Formula {
    std::string text;                ///< As it was typed.
    Variable target;                 ///< The left-hand side.
    Expression right;                ///< The right-hand side, which is a sum.
    bool has_intercept = true;       ///< False after `- 1` or `+ 0`.
    bool has_dot = false;            ///< Whether it uses `.`.
    std::vector<Variable> mentioned; ///< Every variable in the text, in order.

    /// For a message: two more lines, with the text and a caret under the byte at `offset`.
    [[nodiscard]] std::string pointer_to(std::size_t offset) const;
};

/// Throws a UsageError that points at the first mistake.
Formula parse_formula(const std::string& text);

/// A column's name as a formula needs it: in backticks unless it is a plain word.
std::string as_typed(const std::string& column);

} // namespace regress::fit
