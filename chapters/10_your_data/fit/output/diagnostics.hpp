/// @file
/// Pictures that test what a fit assumes, for a result fitted with Settings::for_plots.
#pragma once

#include "output/points.hpp"

namespace regress::fit {

/// The Q–Q plot and the leverages, where they mean something. Then the residuals against each
/// source, or against the twelve along which they vary most.
std::vector<Plot> diagnostics_of(const Result& result);

} // namespace regress::fit
