/// @file
/// Pictures of a result that was fitted with Settings::for_plots.
#pragma once

#include "fit.hpp"

#include <regress/presentation/figure.hpp>

namespace regress::fit {

/// Whether the model can be drawn as curves: it has one column of numbers, and at most one of
/// labels, with few levels.
bool has_curves(const Design& design);

/// For each level that the legend of fit_plot() cuts short, its entry there and its whole name.
std::vector<std::pair<std::string, std::string>> abbreviations(const Design& design);

/// The rows to look up in the file, worst first: that with the largest residual, up to nine more
/// whose residuals stand out, and any that lies far to one side, where it can pull the fit to itself.
std::vector<Example> extreme_rows(const Result& result);

/// The rows with the model's curves if it has any, and otherwise observed against predicted.
/// Those `named` have their lines written beside them.
Figure fit_plot(const Result& result, const std::vector<Example>& named = {});

/// Each row's residual against its prediction.
Figure residual_plot(const Result& result, const std::vector<Example>& named = {});

/// The cross-validated error against λ, and that of least squares.
Figure lambda_plot(const Result& result);

} // namespace regress::fit
