#include "output/points.hpp"

#include <fmt/format.h>

namespace regress::fit {

namespace {

// Gives the axis the range of the bulk, unless it has one that suits. Levels are never far.
Range frame(Axis& axis, const Vector& values) {
    const Range bulk = bulk_of(values);
    if (axis.ticks.empty() && (bulk.from > smallest(values) || bulk.to < largest(values))) {
        axis.range = range_of(vector_of({bulk.from, bulk.to}), 0.1);
    }
    return axis.range.value_or(range_of(values, 0.04));
}

double within(double value, Range range) {
    return is_beyond(value, range) ? std::clamp(value, range.at(0.025), range.at(0.975))
                                   : value;
}

} // namespace

std::string shortened(const std::string& name, std::size_t most) {
    std::vector<std::size_t> starts; // Of its characters.
    for (std::size_t i = 0; i < name.size(); ++i) {
        if ((name[i] & 0xc0) != 0x80) {
            starts.push_back(i);
        }
    }
    return starts.size() <= most + 1 ? name
                                     : name.substr(0, starts[most / 2]) + "…" +
                                           name.substr(starts[starts.size() - most / 2]);
}

Measure cells_in(const DesignMatrix& design, std::size_t source) {
    return {shortened(design.sources[source].name),
            [source](const Example& row) { return row.cells[source]; }};
}

Range bulk_of(Vector values) {
    std::sort(values.begin(), values.end());
    const std::size_t few = values.size() < 6 ? 0 : 1 + values.size() / 20;
    const Range middle{values[few], values[values.size() - 1 - few]};
    const bool varies = middle.length() > 1e-9 * std::max(-middle.from, middle.to);
    const auto end = std::remove_if(values.begin(), values.end(), [&](double value) {
        return varies && is_beyond(value, {middle.at(-2), middle.at(3)});
    });
    return {values[0], *std::prev(end)};
}

Figure& Scatter::draw(const std::vector<Example>& some, const Style& style) {
    return figure.points(gathered(some, x.of), gathered(some, y.of),
                         some.size() > 100 ? style.faint() : style);
}

Scatter& Scatter::along(double slope, const Style& line) {
    figure.x.range = figure.x.range.value_or(range_of(gathered(rows, x.of)));
    draw(rows).curve([slope](double at) { return slope * at; }, line);
    return *this;
}

Figure Scatter::framed(const std::vector<Example>& named) {
    const Range across = frame(figure.x, gathered(rows, x.of));
    const Range up = frame(figure.y, gathered(rows, y.of));
    const auto is_outside = [&](const Example& row) {
        return is_beyond(x.of(row), across) || is_beyond(y.of(row), up);
    };
    const auto place_of = [&](const Example& row) {
        return Point{within(x.of(row), across), within(y.of(row), up)};
    };
    std::vector<Point> at_edge;
    for (const Example& row : rows) {
        if (is_outside(row)) {
            at_edge.push_back(place_of(row));
        }
    }
    figure.points(gathered(at_edge, &Point::x), gathered(at_edge, &Point::y),
                  {"beyond the axis", Ink::black, Marker::cross});

    const double letter = across.length() / 44;
    const double height = up.length() / 18;
    std::vector<std::pair<Point, double>> taken; // The middle and width of each ring and label.
    for (const Example& row : named) {
        figure.mark(place_of(row), {"", Ink::black, Marker::ring});
        taken.emplace_back(place_of(row), letter);
    }
    for (const Example& row : named) {
        std::string words = fmt::format("line {}", row.line);
        if (is_outside(row)) {
            const double value = is_beyond(y.of(row), up) ? y.of(row) : x.of(row);
            const bool is_long = std::abs(value) >= 1000 && std::abs(value) < 1e9;
            words += ": " + (is_long ? fixed(value, 0) : fmt::format("{:.3g}", value));
        }
        const double width = letter * static_cast<double>(words.size());
        // Of the places around the ring that are free, that with the fewest rows under it.
        std::optional<Point> best;
        std::ptrdiff_t fewest = PTRDIFF_MAX;
        for (const auto& [side, step] :
             {Point{1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            const Point at{place_of(row).x + side * (width / 2 + letter),
                           place_of(row).y + step * 1.1 * height};
            const auto overlaps = [&](const std::pair<Point, double>& other) {
                return std::abs(other.first.x - at.x) < (width + other.second) / 2 &&
                       std::abs(other.first.y - at.y) < height;
            };
            const auto hides = [&](const Example& other) {
                return overlaps({place_of(other), 0});
            };
            const std::ptrdiff_t hidden = std::count_if(rows.begin(), rows.end(), hides);
            if (hidden < fewest && !is_beyond(at.x + side * width / 2, across) &&
                !is_beyond(at.y, up) && std::none_of(taken.begin(), taken.end(), overlaps)) {
                best = at;
                fewest = hidden;
            }
        }
        if (best) { // Otherwise the caption has to serve.
            figure.text(*best, words);
            taken.emplace_back(*best, width);
        }
    }
    return figure;
}

} // namespace regress::fit
