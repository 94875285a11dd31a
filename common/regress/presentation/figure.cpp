#include <regress/presentation/figure.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

namespace regress {

namespace {

constexpr std::size_t most_markers = 2000;
constexpr std::size_t markers_at_each_end = 25;
constexpr std::size_t curve_points = 240;
constexpr std::size_t map_cells = 90;

// Which rows to draw, if there is room for only so many: the extreme ones, and an even selection.
std::set<std::size_t> rows_to_draw(std::initializer_list<Vector> columns, std::size_t room) {
    const std::size_t count = columns.begin()->size();
    std::set<std::size_t> drawn;
    for (const Vector& column : columns) {
        std::vector<std::pair<double, std::size_t>> sorted;
        for (std::size_t row = 0; row < count && count > room; ++row) {
            if (std::isfinite(column[row])) {
                sorted.emplace_back(column[row], row);
            }
        }
        std::sort(sorted.begin(), sorted.end());
        for (std::size_t i = 0; i < std::min(markers_at_each_end, sorted.size()); ++i) {
            drawn.insert({sorted[i].second, sorted[sorted.size() - 1 - i].second});
        }
    }
    const std::size_t even = std::min(count, room - drawn.size());
    for (std::size_t i = 0; i < even; ++i) {
        drawn.insert(i * count / even);
    }
    return drawn;
}

} // namespace

double Axis::at(double part) const {
    if (!range) {
        throw std::logic_error("a curve, map or slider needs a range for the axis " + label);
    }
    return scale == Scale::log ? range->from * std::pow(range->to / range->from, part)
                               : range->at(part);
}

Range range_of(const Vector& values, double room) {
    const double low = smallest(values);
    const double high = largest(values);
    // Values that differ only by rounding count as equal, since no axis could tell them apart.
    const bool differ = high - low > 1e-12 * std::abs(high);
    const double margin = room * (differ ? high - low : std::max(std::abs(high), 1.0));
    return {low - margin, high + margin};
}

Figure& Figure::add(Shape shape, const Style& style, std::initializer_list<Vector> columns) {
    const std::size_t count = columns.begin()->size();
    const bool crowds = shape == Shape::points || shape == Shape::sticks;
    for (const Vector& column : columns) {
        if (column.size() != count) {
            throw ublas::bad_size("the coordinates of a figure differ in size");
        }
    }
    std::vector<std::vector<double>> rows;
    for (const std::size_t i : rows_to_draw(columns, crowds ? most_markers : count)) {
        std::vector<double>& row = rows.emplace_back();
        for (const Vector& column : columns) {
            row.push_back(column[i]);
        }
    }
    layers.push_back({shape, style, std::move(rows)});
    return *this;
}

Figure& Figure::curve(const std::function<double(double)>& f, const Style& style) {
    const Vector xs =
        each(evenly_spaced(0, 1, curve_points), [&](double part) { return x.at(part); });
    return line(xs, each(xs, f), style);
}

Figure& Figure::arrow(Point from, Point to, const Style& style) {
    layers.push_back({Shape::arrow, style, {{from.x, from.y, to.x, to.y}}});
    return *this;
}

Figure& Figure::bars(const Vector& xs, const Vector& heights, double width,
                     const Style& style) {
    const Vector half(xs.size(), width / 2);
    return add(Shape::bars, style, {xs - half, 0 * half, xs + half, heights});
}

Figure& Figure::map(const std::function<double(double, double)>& f, const std::string& label,
                    Scale scale) {
    const auto centre = [](std::size_t cell) {
        return (static_cast<double>(cell) + 0.5) / map_cells;
    };
    Matrix heights(map_cells, map_cells);
    for (std::size_t j = 0; j < map_cells; ++j) {
        for (std::size_t i = 0; i < map_cells; ++i) {
            heights(i, j) = f(x.at(centre(j)), y.at(centre(i)));
        }
    }
    const auto [least, most] =
        std::minmax_element(heights.data().begin(), heights.data().end());
    const double low = scale == Scale::log ? std::max(*least, *most * 1e-9) : *least;
    backdrop = Map{heights, {label, {low, *most}, scale}};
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
