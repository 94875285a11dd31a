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
    std::vector<Variable> variables;  ///< Those in use, as first mentioned; the target first.
    std::vector<std::size_t> sources; ///< For each, which of the layout's columns it reads.
    std::vector<Term> list;           ///< In the formula's order.
    bool has_intercept = true;        ///< As in the formula.
    csv::Layout layout;               ///< The columns to read, and no others; the target first.
};

/// Calls `read` with the terms and `input` at the first row; twice, if csv::with_layout() does.
/// Throws an Error that points at a name the file does not have.
void with_terms(const Formula& formula, csv::Input& input,
                const std::function<void(const Terms&)>& read);

/// Refuses a model for having more than #max_features. `cause` may say what made so many.
[[noreturn]] void fail_too_wide(const std::string& cause);

} // namespace regress::fit
