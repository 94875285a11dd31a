#include "output/points.hpp"

#include <fmt/format.h>

namespace regress::fit {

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

Coordinate cell_of(std::size_t source) {
    return [source](const Example& example) { return example.cells[source]; };
}

double residual_of(const Example& example) {
    return example.observed - example.predicted;
}

Style row_style(std::size_t rows, const Style& style) {
    return rows > 100 ? style.faint() : style;
}

Figure rows_along(double slope, Axis x, const Vector& xs, const Axis& y, const Vector& ys,
                  const Style& line) {
    x.range = x.range.value_or(range_of(xs));
    return Figure(x, y)
        .points(xs, ys, row_style(xs.size(), train_style().named("")))
        .curve([slope](double at) { return slope * at; }, line);
}

Figure residuals_against(const Result& result, const Axis& x, const Coordinate& x_of) {
    return rows_along(0, x, gathered(result.examples, x_of), "observed − predicted",
                      gathered(result.examples, residual_of));
}

Figure with_lines(Figure figure, const Result& result, const std::vector<Example>& named,
                  const Coordinate& x_of, const Coordinate& y_of) {
    const Range across = figure.x.range.value_or(range_of(gathered(result.examples, x_of)));
    const Range up = range_of(gathered(result.examples, y_of));
    const double letter = across.length() / 44;
    std::vector<Point> taken;
    for (const Example& row : named) {
        const std::string words = fmt::format("line {}", row.line);
        const double width = letter * static_cast<double>(words.size());
        const double side = x_of(row) < across.at(0.5) ? 1 : -1;
        const Point at{x_of(row) + side * (width / 2 + letter), y_of(row)};
        const auto is_near = [&](Point other) {
            return std::abs(other.x - at.x) < width + 2 * letter &&
                   std::abs(other.y - at.y) < up.length() / 18;
        };
        figure.mark({x_of(row), y_of(row)}, {"", Ink::black, Marker::ring});
        if (std::none_of(taken.begin(), taken.end(), is_near)) {
            figure.text(at, words);
            taken.push_back(at);
        }
    }
    return figure;
}

} // namespace regress::fit
