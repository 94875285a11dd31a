/// @file
/// The digits that parsing lost. A file says 0.1, and the nearest double is 5.6e-18 more; an
/// ill-conditioned fit can magnify that difference until it shows.
#pragma once

#include "rows/dataset.hpp"
#include "solver/double_double.hpp"

namespace regress::fit {

/// The number that `cell` spells, given that it was parsed as `value`.
DoubleDouble as_written(double value, std::string_view cell);

/// Fills `exact` with the row group's `values` as the file had them: to 31 digits if the
/// group has kept its text, and otherwise to 15.
void restore_decimals(const Dataset& data, const RowGroup& group, const double* values,
                      std::vector<DoubleDouble>& exact);

} // namespace regress::fit
