/// @file
/// Pictures of a result that was fitted with Settings::for_plots.
#pragma once

#include "output/points.hpp"

namespace regress::fit {

/// The rows with the model's curves if it has any, and otherwise observed against predicted.
Figure fit_plot(const Result& result);

/// Each row's residual against its prediction.
Figure residual_plot(const Result& result);

/// The cross-validated error against λ, and that of least squares.
Figure lambda_plot(const Result& result);

/// Those three and the diagnostics, scaled to the bulk of the rows and with their captions, in the order of the report.
std::vector<Plot> plots_of(const Result& result);

} // namespace regress::fit
