/// @file
/// Pictures that test what a fit assumes, for a result fitted with Settings::for_plots.
#pragma once

#include "fit.hpp"

#include <regress/presentation/figure.hpp>

namespace regress::fit {

/// Whether the residuals are more than rounding. The next two need that.
bool has_noise(const Result& result);

/// The standardised residuals in order, against the quantiles of normal noise.
Figure quantile_plot(const Result& result);

/// The same residuals against leverage, with the influential rows named. Only for least squares.
Figure leverage_plot(const Result& result);

/// The sources to plot residuals against, in order: all, or the twelve along which they vary most.
std::vector<std::size_t> inputs_to_plot(const Result& result);

/// The residuals against one source, with their mean in each stretch or level of it.
Figure input_plot(const Result& result, std::size_t source);

} // namespace regress::fit
