/// @file
/// Pictures of a result that was fitted with Settings::for_plots.
#pragma once

#include "fit.hpp"

#include <regress/presentation/figure.hpp>

namespace regress::fit {

/// Whether the model can be drawn as curves: it has one column of numbers, and at most one of
/// labels, with few levels.
bool has_curves(const Design& design);

/// The rows with the model's curves if it has any, and otherwise observed against predicted.
Figure fit_plot(const Result& result);

/// Each row's residual against its prediction.
Figure residual_plot(const Result& result);

/// The cross-validated error against λ.
Figure lambda_plot(const Result& result);

} // namespace regress::fit
