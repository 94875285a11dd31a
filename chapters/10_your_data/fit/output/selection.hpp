/// @file
/// Which rows of a large table the plots show.
#pragma once

#include "solver/model.hpp"

namespace regress::fit {

/// The rows to plot, in the file's order and with their lines: the extreme ones, some of each level,
/// and 1,000 at random. They are 2,000 at most, which is what a Figure draws in full.
std::vector<Example> examples_to_plot(const Model& model, const Dataset& data);

} // namespace regress::fit
