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

double residual_of(const Example& example) {
    return example.observed - example.predicted;
}

Style row_style(const std::vector<Example>& rows, const Style& style) {
    return rows.size() > 100 ? style.faint() : style;
}

Figure with_lines(Figure figure, const Result& result, const std::vector<Example>& named,
                  const Coordinate& x_of, const Coordinate& y_of) {
    const Range across = range_of(gathered(result.examples, x_of));
    const Range up = range_of(gathered(result.examples, y_of));
    const double letter = (across.to - across.from) / 44;
    std::vector<Point> taken;
    for (const Example& row : named) {
        const std::string words = fmt::format("line {}", row.line);
        const double width = letter * static_cast<double>(words.size());
        const double side = x_of(row) < (across.from + across.to) / 2 ? 1 : -1;
        const Point at{x_of(row) + side * (width / 2 + letter), y_of(row)};
        const auto is_near = [&](Point other) {
            return std::abs(other.x - at.x) < width + 2 * letter &&
                   std::abs(other.y - at.y) < (up.to - up.from) / 18;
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
