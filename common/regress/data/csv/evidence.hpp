/// @file
/// What the cells of a column show: numbers or labels, and how the numbers are written.
/// Nothing here depends on the order of the cells.
#pragma once

#include <regress/data/csv/layout.hpp>

namespace regress::csv {

/// Gives the layout its width and its columns. It leaves mistakes in the rows to the Reader.
void judge_columns(Input& input, const Request& request, Layout& layout);

} // namespace regress::csv
