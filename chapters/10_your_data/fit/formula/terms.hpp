/// @file
/// A formula meets a file's header: `.` and `*` are multiplied out, and names become columns.
#pragma once

#include "formula/formula.hpp"

#include <regress/data/csv/layout.hpp>

#include <map>

namespace regress::fit {

/// The most features that a model may have, not counting the intercept.
inline constexpr std::size_t max_features = 2000;

/// One factor of a term: `x`, `log(x + 1)`, `poly(x, 3)` or `factor(x)`.
struct Variable {
    Arithmetic value;   ///< Without `poly` or `factor` around it.
    std::string name;   ///< What the names of its features start with.
    std::size_t degree; ///< The highest power, which is 1 but for `poly`.
    bool is_label;      ///< Whether it is a column that stands for its levels.
};

/// A product of variables, as rising keys of Terms::variables.
using FormulaTerm = std::vector<std::size_t>;

/// A formula as a plain list of terms.
struct Terms {
    /// Those in use, numbered as they are first mentioned. The left side is 0.
    std::map<std::size_t, Variable> variables;
    std::vector<FormulaTerm> list; ///< In the formula's order.
    bool has_intercept = true;     ///< As in the formula.
    csv::Layout layout;            ///< The columns to read: the target, then as first used.
};

/// The terms with the shorter ones first, and otherwise in the same order.
std::vector<FormulaTerm> by_size(std::vector<FormulaTerm> terms);

/// Calls `read` with each formula's terms and `input` at the first row; twice, if
/// csv::with_layout() does. Each layout starts with the columns of the one before, so the last
/// serves them all. That is the second argument, which also ends with the `group` if there is one.
/// Throws an Error that points at a name the file does not have.
void with_terms(std::vector<Formula> formulas, const std::optional<std::string>& group,
                csv::Input& input,
                const std::function<void(const std::vector<Terms>&, const csv::Layout&)>& read);

/// Refuses a model for having more than #max_features. `cause` may say what made so many.
[[noreturn]] void fail_too_wide(const std::string& cause);

} // namespace regress::fit
