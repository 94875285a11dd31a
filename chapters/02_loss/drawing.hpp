// Chapter 2's axes, figures and tables, kept apart so that its page stays about the loss.
#pragma once

#include <regress/regress.hpp>

namespace regress {

// A rectangle of parameters.
struct Window {
    Range b;
    Range w;
};

// A line, and how it looks wherever it is drawn.
struct NamedLine {
    Line line;
    Style style;
};

// The outlier slider's last setting. Its figure always leaves room for this much.
inline constexpr double largest_shown_outlier = 1500;

// The line with the least squared loss.
inline Line exact_line(const Sample& train) {
    const Vector theta = unique_fit(polynomial("cp", train.cp, 1), train.cp_new, train.origin);
    return {theta[0], theta[1]};
}

// A window round the lines that stay within a few typical misses of the best one.
inline Window wide_window(const Sample& train) {
    const Line best = exact_line(train);
    const double miss = std::max(rmse(train.cp_new, predict(best, train.cp)),
                                 0.01 * size_or_one(norm_inf(train.cp_new)));
    const double spread = rmse(train.cp, Vector(train.size(), mean(train.cp)));
    const double turn = 2 * miss / spread;
    const double lift = 2 * miss + turn * std::abs(mean(train.cp));
    return {{best.b - lift, best.b + lift}, {best.w - turn, best.w + turn}};
}

// Whether a search that ended on this line may have been stopped by the window's edge.
inline bool near_the_edge(const Window& window, const Line& line) {
    const auto near = [](Range range, double v) {
        return std::min(v - range.from, range.to - v) < 0.05 * (range.to - range.from);
    };
    return near(window.b, line.b) || near(window.w, line.w);
}

// The lecture's window, unless a reader's data has its best line elsewhere.
inline Window map_window(const Sample& train) {
    const Window lecture{{-200, -100}, {-5, 5}};
    const auto holds = [](Range range, double v) { return range.from < v && v < range.to; };
    const Line best = exact_line(train);
    return holds(lecture.b, best.b) && holds(lecture.w, best.w) ? lecture : wide_window(train);
}

// The examples, with `below` and `above` times their range of targets as room for lines.
inline Figure examples_figure(const Sample& train, double below, double above) {
    const auto [low, high] = range_of(train.cp_new);
    const Range targets{low - below * (high - low), high + above * (high - low)};
    return Figure({"CP before evolution", range_of(train.cp)}, {"CP after evolution", targets})
        .points(train.cp, train.cp_new, train_style().named(""));
}

inline Figure residuals_figure(const Sample& train, const Line& line) {
    const Vector y_hat = predict(line, train.cp);
    const Vector r = residuals(train.cp_new, y_hat);
    const Vector over = y_hat + each(r, [](double v) { return std::max(v, 0.0); });
    const Vector under = y_hat + each(r, [](double v) { return std::min(v, 0.0); });
    const bool far_below =
        smallest(y_hat) < 1.35 * smallest(train.cp_new) - 0.35 * largest(train.cp_new);
    return examples_figure(train, far_below ? 0.85 : 0.35, 0.2)
        .sticks(train.cp, y_hat, over, {"r > 0", Ink::orange})
        .sticks(train.cp, y_hat, under, Style{"r < 0", Ink::purple}.dashed())
        .curve(line)
        .mark({mean(train.cp), mean(train.cp_new)}, {"centre", Ink::black, Marker::ring});
}

inline Figure lines_figure(const Sample& train, const std::vector<NamedLine>& lines) {
    Figure figure = examples_figure(train, 0.85, 0.2);
    for (const auto& [line, style] : lines) {
        figure.curve(line, style);
    }
    return figure;
}

inline Figure map_figure(const Sample& train, const Window& window,
                         const std::vector<NamedLine>& lines) {
    Figure figure({"bias b", window.b}, {"weight w", window.w});
    figure.map(
        [&](double b, double w) {
            return squared_loss(train.cp_new, predict(Line{b, w}, train.cp));
        },
        "loss L");
    for (const auto& [line, style] : lines) {
        figure.mark({line.b, line.w}, style);
    }
    return figure;
}

// The window, grown if need be to show this line.
inline Window window_with(const Window& window, const Line& line) {
    const auto grown = [](Range range, double v) {
        const bool inside = range.from <= v && v <= range.to;
        return inside ? range : range_of(vector_of({range.from, range.to, v}));
    };
    return {grown(window.b, line.b), grown(window.w, line.w)};
}

// The map under a k by k grid of dots, which are left out once they would hide it.
inline Figure grid_figure(const Sample& train, std::size_t k, const Line& winner) {
    const Window window = map_window(train);
    Figure figure = map_figure(train, window, {});
    if (k <= 21) {
        const Vector ws = evenly_spaced(window.w.from, window.w.to, k);
        for (const double b : evenly_spaced(window.b.from, window.b.to, k)) {
            figure.points(Vector(k, b), ws, Style{}.faint());
        }
    }
    const Line exact = exact_line(train);
    return figure.mark({winner.b, winner.w}, {"winner", Ink::vermilion})
        .mark({exact.b, exact.w}, {"minimum", Ink::black, Marker::cross});
}

// The examples after the target in `row` has been raised, and the line that each loss picks.
inline Figure outlier_figure(const Sample& clean, const Sample& spoilt, std::size_t row,
                             const Line& by_squares, const Line& by_absolutes) {
    Figure figure = examples_figure(spoilt, 0, 0);
    const double top = std::max({largest(spoilt.cp_new), largest(clean.cp_new),
                                 clean.cp_new[row] + largest_shown_outlier});
    const double bottom = smallest(clean.cp_new);
    figure.y.range = range_of(vector_of({bottom - 0.1 * (top - bottom), top}));
    return figure.curve(by_squares, {"squared"})
        .curve(by_absolutes, Style{"absolute", Ink::green}.dashed())
        .mark({spoilt.cp[row], spoilt.cp_new[row]}, {"mistyped", Ink::orange, Marker::ring});
}

// The line, with the density of its noise standing sideways on it at three inputs.
inline Figure noise_figure(const Sample& train, const Line& line, double sigma,
                           const std::function<double(double, double)>& density) {
    Figure figure = examples_figure(train, 0.2, 0.05).curve(line, {"prediction"});
    const auto [from, to] = range_of(train.cp);
    const Vector noise = evenly_spaced(-3.5 * sigma, 3.5 * sigma, 81);
    const Vector bell = each(noise, [&](double r) { return density(r, sigma); });
    std::string label = "density of y";
    for (const double x :
         evenly_spaced(from + 0.18 * (to - from), to - 0.22 * (to - from), 3)) {
        const Vector xs(noise.size(), x);
        const Vector ys = Vector(noise.size(), line(x)) + noise;
        figure.line(xs, ys, Style{}.faint());
        figure.line(xs + 0.12 * (to - from) / largest(bell) * bell, ys, {label, Ink::orange});
        label.clear();
    }
    return figure;
}

// Names the line's parameters and scores as PREFIX.b and so on, and puts them in a sentence.
inline std::string describe(Chapter& chapter, const std::string& prefix, const Line& line) {
    const Vector& y = chapter.data.train.cp_new;
    const Vector y_hat = predict(line, chapter.data.train.cp);
    return fmt::format("b = {:g}, w = {:g}: L = {}, RMSE {}, MAE {}",
                       chapter.value(prefix + ".b", line.b),
                       chapter.value(prefix + ".w", line.w),
                       readable(chapter.value(prefix + ".loss", squared_loss(y, y_hat)), 0),
                       readable_error(chapter.value(prefix + ".rmse", rmse(y, y_hat)), y),
                       readable_error(chapter.value(prefix + ".mae", mae(y, y_hat)), y));
}

// A duration in the largest unit that it fills twice, so that the plural is right.
inline std::string in_words(double seconds) {
    const std::vector<std::pair<double, const char*>> units{
        {365.25 * 86400, "years"}, {86400, "days"},       {60, "minutes"}, {1, "seconds"},
        {1e-3, "milliseconds"},    {1e-6, "microseconds"}};
    const auto unit = std::find_if(units.begin(), units.end() - 1,
                                   [&](const auto& u) { return seconds >= 2 * u.first; });
    return fixed(seconds / unit->first, 0) + " " + unit->second;
}

} // namespace regress
