/// @file
/// Training rows as the points of a plot.
#pragma once

#include "fit.hpp"

#include <regress/presentation/figure.hpp>
#include <regress/presentation/numbers.hpp>

namespace regress::fit {

/// Where a row lies along an axis.
using Coordinate = std::function<double(const Example&)>;

/// Long names would crowd out the picture. They lose their middles, since ends tell more apart.
std::string shortened(const std::string& name, std::size_t most = 40);

/// Observed less predicted.
double residual_of(const Example& example);

/// The style, made faint if the rows are many.
Style row_style(const std::vector<Example>& rows, const Style& style = train_style().named(""));

/// Rings each named row, and writes its line on the side with more room, unless a label is there.
Figure with_lines(Figure figure, const Result& result, const std::vector<Example>& named,
                  const Coordinate& x_of, const Coordinate& y_of);

} // namespace regress::fit
