/// @file
/// Pictures that test what a fit assumes, for a result fitted with Settings::for_plots.
#pragma once

#include "output/points.hpp"

namespace regress::fit {

/// The Q–Q plot and the leverages, where they mean something. Then the residuals against each
/// source, or against the twelve along which they vary most. The `named` rows are ringed.
std::vector<Plot> diagnostics_of(const Result& result, const std::vector<Example>& named = {});

/// A residual over its own standard deviation, which is less where the row pulls the fit closer.
Coordinate standardised(const Result& result);

} // namespace regress::fit
