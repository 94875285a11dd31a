/// @file
/// Reasons to doubt a least-squares fit.
#pragma once

#include "fit.hpp"

namespace regress::fit {

/// Adds notes on uneven noise, on coefficients that rest on few rows, on strong collinearity, and
/// on the rows that decide the fit.
void note_cautions(const Result& result, std::vector<std::string>& notes);

} // namespace regress::fit
