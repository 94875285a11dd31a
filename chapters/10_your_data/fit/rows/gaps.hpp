/// @file
/// Missing cells: what `--fill` puts in them, and when there are too many to do without it.
///
/// The stored values keep their NaN, which is how Batches makes the indicator of a gap.
#pragma once

#include "rows/dataset.hpp"

namespace regress::fit {

/// Throws an Error that names the columns to blame, if gaps in the inputs drop over half the rows.
void require_few_gaps(const csv::Layout& layout, const csv::Tally& tally);

/// Gives each source whose column keeps its gaps a Filling, and the level `NA` if it needs that.
void learn_fillings(const Dataset& training, std::vector<SourceColumn>& sources);

/// Sets Dataset::fills from the sources' fillings. Throws Error if some arithmetic then has no value.
void fill_gaps(Dataset& data, const std::vector<SourceColumn>& sources);

} // namespace regress::fit
