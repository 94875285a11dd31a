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

/// What an axis shows of the rows.
struct Measure {
    Axis axis;     ///< Its label, and any range or ticks.
    Coordinate of; ///< Its value for a row.
};

/// A figure that is being made from rows, and knows where each of them lies.
struct Scatter {
    std::vector<Example> rows;     ///< All of them, whether they are drawn yet or not.
    Measure x;                     ///< What runs across.
    Measure y;                     ///< What runs up.
    Figure figure{x.axis, y.axis}; ///< What is drawn so far.

    /// Draws some of the rows, faintly if they are many.
    Figure& draw(const std::vector<Example>& some,
                 const Style& style = train_style().named(""));

    /// Draws them all, and the line through the origin that they should follow.
    Scatter& along(double slope, const Style& line = {});

    /// Scales the axes to the bulk of the rows, and puts a marker at the edge for each that lies
    /// beyond. The `named` get a ring and their line, and at the edge their value too.
    Figure framed(const std::vector<Example>& named);
};

/// Long names would crowd out the picture. They lose their middles, since ends tell more apart.
std::string shortened(const std::string& name, std::size_t most = 40);

/// A row's number or level in that source.
Measure cells_in(const DesignMatrix& design, std::size_t source);

/// Observed less predicted.
inline double residual_of(const Example& row) {
    return row.observed - row.predicted;
}

/// The same along an axis.
inline const Measure residuals{"observed − predicted", residual_of};

/// Whether the value lies outside the range.
inline bool is_beyond(double value, Range range) {
    return value < range.from || value > range.to;
}

/// The range of the values that are not far from the rest: within twice the span of the middle 90%.
Range bulk_of(Vector values);

} // namespace regress::fit
