#include <regress/presentation/figure.hpp>

#include <cmath>
#include <stdexcept>

namespace regress {

namespace {

constexpr std::size_t most_markers = 2000;
constexpr std::size_t curve_points = 240;
constexpr std::size_t map_cells = 90;

// One row of numbers for each element of the columns, or for an even selection of `most`.
Layer layer_of(Shape shape, const Style& style, std::initializer_list<const Vector*> columns,
               std::size_t most = most_markers) {
    const std::size_t count = (*columns.begin())->size();
    Layer layer{shape, style, std::vector<std::vector<double>>(std::min(count, most))};
    for (const Vector* column : columns) {
        if (column->size() != count) {
            throw ublas::bad_size("the coordinates of a figure differ in size");
        }
        for (std::size_t i = 0; i < layer.rows.size(); ++i) {
            layer.rows[i].push_back((*column)[i * count / layer.rows.size()]);
        }
    }
    return layer;
}

Range fixed_range(const Axis& axis) {
    if (!axis.range) {
        throw std::logic_error("a curve or a map needs a range for the axis " + axis.label);
    }
    return *axis.range;
}

Vector cell_centres(Range range) {
    const double half = (range.to - range.from) / (2 * map_cells);
    return evenly_spaced(range.from + half, range.to - half, map_cells);
}

} // namespace

Range range_of(const Vector& values) {
    const double low = smallest(values);
    const double high = largest(values);
    // Values that differ only by rounding count as equal, since no axis could tell them apart.
    const bool differ = high - low > 1e-12 * std::abs(high);
    const double room = 0.06 * (differ ? high - low : std::max(std::abs(high), 1.0));
    return {low - room, high + room};
}

Figure& Figure::points(const Vector& xs, const Vector& ys, const Style& style) {
    layers.push_back(layer_of(Shape::points, style, {&xs, &ys}));
    return *this;
}

Figure& Figure::mark(Point at, const Style& style) {
    layers.push_back({Shape::mark, style, {{at.x, at.y}}});
    return *this;
}

Figure& Figure::line(const Vector& xs, const Vector& ys, const Style& style) {
    layers.push_back(layer_of(Shape::line, style, {&xs, &ys}, xs.size()));
    return *this;
}

Figure& Figure::joined_points(const Vector& xs, const Vector& ys, const Style& style) {
    layers.push_back(layer_of(Shape::joined_points, style, {&xs, &ys}, xs.size()));
    return *this;
}

Figure& Figure::curve(const std::function<double(double)>& f, const Style& style) {
    const auto [from, to] = fixed_range(x);
    const Vector xs = x.scale == Scale::log
                          ? each(evenly_spaced(std::log(from), std::log(to), curve_points),
                                 [](double exponent) { return std::exp(exponent); })
                          : evenly_spaced(from, to, curve_points);
    return line(xs, each(xs, f), style);
}

Figure& Figure::sticks(const Vector& xs, const Vector& from, const Vector& to,
                       const Style& style) {
    layers.push_back(layer_of(Shape::sticks, style, {&xs, &from, &to}));
    return *this;
}

Figure& Figure::arrow(Point from, Point to, const Style& style) {
    layers.push_back({Shape::arrow, style, {{from.x, from.y, to.x - from.x, to.y - from.y}}});
    return *this;
}

Figure& Figure::band(const Vector& xs, const Vector& low, const Vector& high,
                     const Style& style) {
    layers.push_back(layer_of(Shape::band, style, {&xs, &low, &high}, xs.size()));
    return *this;
}

Figure& Figure::bars(const Vector& xs, const Vector& heights, double width,
                     const Style& style) {
    const Vector widths(xs.size(), width);
    layers.push_back(layer_of(Shape::bars, style, {&xs, &heights, &widths}, xs.size()));
    return *this;
}

Figure& Figure::text(Point at, const std::string& words, Ink ink) {
    layers.push_back({Shape::text, {words, ink}, {{at.x, at.y}}});
    return *this;
}

Figure& Figure::map(const std::function<double(double, double)>& f, const std::string& label,
                    Scale scale) {
    const Vector xs = cell_centres(fixed_range(x));
    const Vector ys = cell_centres(fixed_range(y));
    backdrop = Map{Matrix(ys.size(), xs.size()), label, scale};
    for (std::size_t j = 0; j < xs.size(); ++j) {
        for (std::size_t i = 0; i < ys.size(); ++i) {
            backdrop->heights(i, j) = f(xs[j], ys[i]);
        }
    }
    return *this;
}

Figure& Figure::x_ticks(std::vector<Tick> ticks) {
    x.ticks = std::move(ticks);
    return *this;
}

Figure& Figure::equal_units() {
    has_equal_units = true;
    return *this;
}

} // namespace regress
