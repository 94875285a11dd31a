/// @file
/// A formula such as `price ~ poly(area, 2) + district*rooms`, from its text to a tree.
#pragma once

#include "formula/arithmetic.hpp"

/// Fitting a formula to a table of any size.
namespace regress::fit {

/// The highest power that `poly` takes.
inline constexpr std::size_t max_degree = 30;

/// How a value becomes features: as it is, by its powers, or by its levels.
enum class Transform { none, poly, factor };

/// One factor of a term: `x`, `log(x + 1)`, `poly(x, 3)` or `factor(x)`.
struct Variable {
    Arithmetic value;                      ///< For a factor, just a column.
    Transform transform = Transform::none; ///< What is done to it.
    std::size_t degree = 1;                ///< The highest power, for `poly`.
    std::string function{};                ///< For a factor, `factor` or `as.factor`.
};

/// A column's name in a formula.
struct Mention {
    std::string column; ///< Without backticks.
    std::size_t offset; ///< Where it starts in the formula's text.
};

/// A part of the right-hand side.
struct Expression {
    /// A variable, `.`, or operands joined by `+` and `-`, by `*`, or by `:`, or one under `^`.
    enum class Kind { variable, dot, sum, crossing, interaction, power };

    Kind kind = Kind::sum;              ///< Which of those it is.
    Variable variable{};                ///< For Kind::variable.
    std::vector<Expression> operands{}; ///< For the last four kinds.
    bool removed = false;               ///< Whether a `-` stands before it.
    std::size_t order = 1; ///< For Kind::power, the most operands in an interaction.
};

/// A formula whose syntax is right. Nothing is known yet about its columns.
struct Formula {
    std::string text;               ///< As it was typed.
    Arithmetic target;              ///< The left-hand side.
    Expression right;               ///< The right-hand side, which is a sum.
    bool has_intercept = true;      ///< False after `- 1` or `+ 0`.
    bool has_dot = false;           ///< Whether it uses `.`.
    std::vector<Mention> mentioned; ///< Every column in the text, in order.

    /// For a message: two more lines, with the text and a caret under the byte at `offset`.
    [[nodiscard]] std::string pointer_to(std::size_t offset) const;
};

/// Throws a UsageError that points at the first mistake.
Formula parse_formula(const std::string& text);

} // namespace regress::fit
