/// @file
/// Which rows of a large table the plots show.
#pragma once

#include "solver/model.hpp"

namespace regress::fit {

/// So many of the highest residuals are plotted, and so many of the lowest.
inline constexpr std::size_t rows_at_each_extreme = 25;

/// The rows to plot, in the file's order and with their lines: the extreme ones, some of each level,
/// and 1,000 at random. They are 2,000 at most, which is what a Figure draws in full.
std::vector<Example> examples_to_plot(const Model& model, const Dataset& data);

} // namespace regress::fit
