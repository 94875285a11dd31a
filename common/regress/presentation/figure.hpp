/// @file
/// A figure, described as data. Report::draw() has gnuplot turn it into a file.
#pragma once

#include <regress/learning/algebra.hpp>
#include <regress/presentation/style.hpp>

#include <functional>
#include <optional>

namespace regress {

/// A stretch of an axis.
struct Range {
    double from; ///< The lower end.
    double to;   ///< The upper end.

    /// The distance between the ends.
    [[nodiscard]] double length() const { return to - from; }
    /// The place that is this part of the way along.
    [[nodiscard]] double at(double part) const { return from + part * length(); }
};

/// The range of these values, with `room` times its length added at each end.
Range range_of(const Vector& values, double room = 0.06);

/// A place in a figure.
struct Point {
    double x; ///< Along the horizontal axis.
    double y; ///< Along the vertical axis.
};

/// How values are spaced along an axis or a colour bar.
enum class Scale { linear, log };

/// A labelled place on an axis.
struct Tick {
    double at;         ///< Where it is.
    std::string label; ///< What it says.
};

/// One axis. A plain string converts to it: `"CP"`, or `{"step", {1, 1e5}, Scale::log}`.
struct Axis {
    /// An axis that fits its data.
    Axis(const char* text, Scale spacing = Scale::linear) : label(text), scale(spacing) {}
    /// The same, for a label made at run time.
    Axis(std::string text, Scale spacing = Scale::linear)
        : label(std::move(text)), scale(spacing) {}
    /// An axis with fixed ends. What lies beyond them is cut off.
    Axis(std::string text, Range ends, Scale spacing = Scale::linear)
        : label(std::move(text)), scale(spacing), range(ends) {}

    /// The value that is this part of the way along. The ends must be fixed.
    [[nodiscard]] double at(double part) const;

    std::string label;          ///< What it measures.
    Scale scale;                ///< Linear or logarithmic.
    std::optional<Range> range; ///< Its ends, if they are fixed.
    std::vector<Tick> ticks;    ///< Its ticks, if they are not automatic.
};

/// The ways to draw numbers.
enum class Shape { points, mark, line, joined_points, sticks, arrow, band, bars, text };

/// One thing drawn in a figure.
struct Layer {
    Shape shape;                           ///< How it is drawn.
    Style style;                           ///< How it looks.
    std::vector<std::vector<double>> rows; ///< Each is x and y, of one place or of two.
};

/// A function of two variables, sampled at the centres of a grid of cells.
struct Map {
    Matrix heights; ///< A row for each y and a column for each x.
    Axis colours;   ///< The colour bar, which spaces the contours too.
};

/// A pair of axes and what is drawn on them, later things on top. Calls chain:
/// `Figure("CP before", "CP after").points(x, y, train_style()).curve(line)`.
struct Figure {
    /// An empty figure.
    Figure(Axis horizontal, Axis vertical) : x(std::move(horizontal)), y(std::move(vertical)) {}

    /// A marker at each (x, y). Of more than 2,000, the extremes and an even selection are drawn.
    Figure& points(const Vector& xs, const Vector& ys, const Style& style = {}) {
        return add(Shape::points, style, {xs, ys});
    }
    /// One large marker.
    Figure& mark(Point at, const Style& style) {
        return add(Shape::mark, style, {Vector(1, at.x), Vector(1, at.y)});
    }
    /// A line through the points, in order.
    Figure& line(const Vector& xs, const Vector& ys, const Style& style = {}) {
        return add(Shape::line, style, {xs, ys});
    }
    /// A line through the points, with a marker on each.
    Figure& joined_points(const Vector& xs, const Vector& ys, const Style& style = {}) {
        return add(Shape::joined_points, style, {xs, ys});
    }
    /// The graph of `f` across the x axis, whose range must be fixed.
    Figure& curve(const std::function<double(double)>& f, const Style& style = {});
    /// An upright stroke at each x, between two heights: residuals, or error bars.
    Figure& sticks(const Vector& xs, const Vector& from, const Vector& to, const Style& style) {
        return add(Shape::sticks, style, {xs, from, xs, to});
    }
    /// An arrow.
    Figure& arrow(Point from, Point to, const Style& style = {});
    /// The shaded area between two lines.
    Figure& band(const Vector& xs, const Vector& low, const Vector& high, const Style& style) {
        return add(Shape::band, style, {xs, low, xs, high});
    }
    /// A bar of this width at each x.
    Figure& bars(const Vector& xs, const Vector& heights, double width, const Style& style);
    /// Words centred on a place.
    Figure& text(Point at, const std::string& words, Ink ink = Ink::black) {
        return add(Shape::text, {words, ink}, {Vector(1, at.x), Vector(1, at.y)});
    }
    /// `f(x, y)` as colours and contours behind all else. Both ranges must be fixed and linear.
    Figure& map(const std::function<double(double, double)>& f, const std::string& label,
                Scale scale = Scale::log);
    /// Replaces the automatic ticks of the x axis.
    Figure& x_ticks(std::vector<Tick> ticks);
    /// Makes one unit equally long on both axes, so that right angles look right.
    Figure& equal_units();

    Axis x;                       ///< The horizontal axis.
    Axis y;                       ///< The vertical axis.
    std::vector<Layer> layers;    ///< What is drawn.
    std::optional<Map> backdrop;  ///< The map, if there is one.
    bool has_equal_units = false; ///< Whether equal_units() was called.

private:
    Figure& add(Shape shape, const Style& style, std::initializer_list<Vector> columns);
};

} // namespace regress
