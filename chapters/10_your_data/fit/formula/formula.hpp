/// @file
/// A formula such as `price ~ poly(area, 2) + district*rooms`, from its text to a tree.
#pragma once

#include "formula/expression.hpp"

/// Fitting a formula to a table of any size.
namespace regress::fit {

/// A formula whose syntax is right. Nothing is known yet about its columns.
struct Formula {
    std::string text;          ///< As it was typed.
    Expression tree{};         ///< The `~`, with arithmetic on its left and a sum on its right.
    bool has_intercept = true; ///< False after `- 1` or `+ 0`.
    bool has_dot = false;      ///< Whether it uses `.`.

    /// For a message: two more lines, with the text and a caret under the byte at `offset`.
    [[nodiscard]] std::string pointer_to(std::size_t offset) const;
};

/// Throws a UsageError that points at the first mistake.
Formula parse_formula(const std::string& text);

} // namespace regress::fit
