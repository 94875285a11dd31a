/// @file
/// The digits that parsing lost. A file says 0.1, and the nearest double is 5.6e-18 more; an
/// ill-conditioned fit can magnify that difference until it shows.
#pragma once

#include "rows/dataset.hpp"
#include "solver/double_double.hpp"

namespace regress::fit {

/// The decimal of up to 15 digits that `value` was parsed from, or else `value` itself.
DoubleDouble as_written(double value);

/// The number that `cell` spells, in any notation, given that it was parsed as `value`.
DoubleDouble as_written(double value, std::string_view cell);

/// Fills `exact` with the piece's `values` as the file had them.
void restore_decimals(const csv::Layout& layout, const Piece& piece, const double* values,
                      std::vector<DoubleDouble>& exact);

} // namespace regress::fit
