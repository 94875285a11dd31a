/// @file
/// The regression table.
#pragma once

#include "fit.hpp"

#include <regress/presentation/text_table.hpp>

namespace regress::fit {

/// The coefficients, and for least squares their errors, intervals and p-values.
TextTable coefficient_table(const Result& result);

/// The same for a terminal. A name that would take it past 80 columns gets a line of its own.
std::string coefficient_text(const Result& result);

/// Adjusted R² and the F test in a line, or nothing if there is no such test.
std::string overall_test(const Result& result);

} // namespace regress::fit
