/// @file
/// Arithmetic on a row's cells, such as `log(x + 1)`, as a tree. rows/evaluation.hpp works it out.
#pragma once

#include "solver/double_double.hpp"

#include <string>
#include <vector>

namespace regress::fit {

/// A column, a number, or an operation on one or two operands.
struct Arithmetic {
    /// `brackets` stands for `I()` too, and `log` for a logarithm to any base.
    enum class Kind {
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
        power
    };

    Kind kind = Kind::column; ///< Which of those it is.
    std::string text{};       ///< The name of a column or function, or else as R writes it.
    std::vector<Arithmetic> operands{}; ///< From left to right.
    DoubleDouble number{};  ///< A number's value, or the natural log of a log's base.
    std::size_t source = 0; ///< For a column, which of Design::sources it is.
};

/// Calls `visit` with each of its columns, from left to right. Tree is Arithmetic, const or not.
template <class Tree, class Visit>
void for_each_column(Tree& arithmetic, const Visit& visit) {
    if (arithmetic.kind == Arithmetic::Kind::column) {
        visit(arithmetic);
    }
    for (Tree& operand : arithmetic.operands) {
        for_each_column(operand, visit);
    }
}

/// The sources of its columns, from left to right.
std::vector<std::size_t> sources_in(const Arithmetic& arithmetic);

/// Whether that source is among them.
bool reads(const Arithmetic& arithmetic, std::size_t source);

/// As R would write it, and so name its coefficient.
std::string spelled(const Arithmetic& arithmetic);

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
