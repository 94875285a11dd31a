/// @file
/// A formula meets a file's header: `.` and `*` are multiplied out, and names become columns.
#pragma once

#include "formula/formula.hpp"

#include <regress/data/csv/layout.hpp>

namespace regress::fit {

/// The most features that a model may have, not counting the intercept.
inline constexpr std::size_t max_features = 2000;

/// A product of variables, as rising indices into Terms::variables.
using Term = std::vector<std::size_t>;

/// A formula as a plain list of terms.
struct Terms {
    std::vector<Variable> variables; ///< Those in use, as first mentioned; the left side first.
    std::vector<Term> list;          ///< In the formula's order.
    bool has_intercept = true;       ///< As in the formula.
    csv::Layout layout;              ///< The columns to read: the target, then as first used.
};

/// Calls `read` with each formula's terms and `input` at the first row; twice, if
/// csv::with_layout() does. Each layout starts with the columns of the one before, so the last
/// serves them all. Throws an Error that points at a name the file does not have.
void with_terms(const std::vector<Formula>& formulas, csv::Input& input,
                const std::function<void(const std::vector<Terms>&)>& read);

/// Refuses a model for having more than #max_features. `cause` may say what made so many.
[[noreturn]] void fail_too_wide(const std::string& cause);

} // namespace regress::fit
