/// @file
/// Training rows as the points of a plot.
#pragma once

#include "fit.hpp"

#include <regress/presentation/figure.hpp>
#include <regress/presentation/numbers.hpp>

namespace regress::fit {

/// A figure in the report.
struct Plot {
    Figure figure;       ///< The picture.
    std::string title;   ///< A few words.
    std::string caption; ///< How to read it, as plain text.
};

/// Where a row lies along an axis.
using Coordinate = std::function<double(const Example&)>;

/// Long names would crowd out the picture. They lose their middles, since ends tell more apart.
std::string shortened(const std::string& name, std::size_t most = 40);

/// A row's number or level in that source.
Coordinate cell_of(std::size_t source);

/// Observed less predicted.
double residual_of(const Example& example);

/// The style for so many rows, which is faint if they are many.
Style row_style(std::size_t rows, const Style& style);

/// Rows, and the line through the origin that they should follow. Unless `x` has a range, it gets theirs.
Figure rows_along(double slope, Axis x, const Vector& xs, const Axis& y, const Vector& ys,
                  const Style& line = {});

/// Whether the value lies outside the range.
inline bool is_beyond(double value, Range range) {
    return value < range.from || value > range.to;
}

/// The range of the values that are not far from the rest: within twice the span of the middle 90%.
Range bulk_of(Vector values);

/// Scales the axes to the bulk of the `rows`, and puts a marker at the edge for each that lies beyond.
/// The `named` get a ring and their line, and at the edge their value too.
Figure framed(Figure figure, const std::vector<Example>& rows,
              const std::vector<Example>& named, const Coordinate& x_of,
              const Coordinate& y_of);

} // namespace regress::fit
