// Chapter 11's figures.
#include <regress/presentation/plots.hpp>

namespace {

constexpr std::size_t worlds_drawn = 60;
const Style truth_style = Style{"truth"}.dashed();

Figure intervals_figure(const std::vector<Estimate>& slopes) {
    Figure figure({"world", {0, worlds_drawn + 1}},
                  {"slope", {true_slope - 2, true_slope + 2}});
    figure.curve(Line{true_slope, 0}, truth_style);
    for (std::size_t k = 0; k < std::min(worlds_drawn, slopes.size()); ++k) {
        const Style style = holds(slopes[k], true_slope) ? train_style() : test_style();
        const Vector x(1, static_cast<double>(k + 1));
        const auto [low, high] = interval_of(slopes[k]);
        figure.sticks(x, Vector(1, low), Vector(1, high), style.named(""))
            .points(x, Vector(1, slopes[k].value), style.named(""));
    }
    return figure;
}

// A line's fit to three points, as arrows in space, seen from above and to one side.
Figure plane_figure(const Features& line, const Vector& y) {
    const Vector one = column(line.x, 0);
    const Vector x = column(line.x, 1);
    const Vector u = unexplained(ones(y.size()), x);
    const Vector r = unexplained(line, y);
    const auto seen = [&](const Vector& v) {
        const auto along = [&](const Vector& axis) {
            return inner_prod(v, axis) / norm_2(axis);
        };
        return Point{along(one) + 0.5 * along(u), along(r) + 0.5 * along(u)};
    };
    Figure figure({"", {-1.2, 8.2}}, {"", {-0.9, 4.5}});
    figure.x.ticks = figure.y.ticks = {{100, ""}}; // Out of sight, since a sketch has no scale.
    figure.band(vector_of({-1.1, 1.4, 5.6, 8.1}), vector_of({-0.6, -0.6, -0.6, 1.9}),
                vector_of({-0.6, 1.9, 1.9, 1.9}), {"", Ink::sky});
    const auto arrow = [&](const Vector& from, const Vector& to, const char* name, Ink ink,
                           Point label) {
        figure.arrow(seen(from), seen(to), {"", ink})
            .text({seen(to).x + label.x, seen(to).y + label.y}, name, ink);
    };
    const Vector origin(y.size(), 0.0);
    arrow(origin, one, "1", Ink::blue, {0.2, -0.2});
    arrow(origin, x, "x", Ink::blue, {0.2, -0.15});
    arrow(origin, u, "u", Ink::green, {0.1, 0.25});
    arrow(origin, y - r, "ŷ", Ink::black, {0.25, 0});
    arrow(origin, y, "y", Ink::black, {-0.1, 0.3});
    arrow(y - r, y, "r", Ink::vermilion, {0.25, -1.2});
    return figure;
}

// The percentage of the values in each of `count` equal parts of the range.
Figure histogram(const char* label, Range range, std::size_t count, double top,
                 const Vector& values) {
    const double width = range.length() / static_cast<double>(count);
    Vector shares(count, 0.0);
    for (const double value : values) {
        const double part = std::floor((value - range.from) / width);
        if (part >= 0 && part < static_cast<double>(count)) {
            shares[static_cast<std::size_t>(part)] += 100 / static_cast<double>(values.size());
        }
    }
    return Figure({label, range}, {"worlds (%)", {0, top}})
        .bars(evenly_spaced(range.from + width / 2, range.to - width / 2, count), shares,
              0.9 * width, {"", Ink::sky});
}

Figure t_figure(const Vector& t) {
    const auto bell = [](double z) { // In percent, for bars that are half a unit wide.
        const double pi = std::acos(-1.0);
        return 50 * std::exp(-z * z / 2) / std::sqrt(2 * pi);
    };
    return histogram("t: the deviation, in standard errors", {-7, 7}, 28, 22, t)
        .curve(bell, {"Gaussian"});
}

Figure p_figure(const Vector& p_values) {
    return histogram("p-value", {0, 1}, 20, 100, p_values)
        .curve(Line{5, 0}, Style{"promised, if there is no effect"}.dashed());
}

std::function<double(double)> fitted_line(const World& world) {
    return polynomial_curve(least_squares(world.line, world.y).theta);
}

Figure bands_figure(const World& world) {
    const Vector xs = evenly_spaced(-4, 4, 33);
    Figure figure({"x", {-4, 4}}, {"y", {-6, 9}});
    const auto add_band = [&](const auto& estimate_at, const Style& style) {
        const auto at = [&](double x) {
            return interval_of(estimate_at(world.line, world.y, vector_of({1, x})));
        };
        figure.band(xs, each(xs, [&](double x) { return at(x).low; }),
                    each(xs, [&](double x) { return at(x).high; }), style);
    };
    add_band(new_row_at, {"one new row", Ink::orange});
    add_band(mean_at, {"the mean", Ink::blue});
    return figure.points(world.x, world.y, train_style().named(""))
        .curve(fitted_line(world), {"fit"})
        .curve(Line{true_bias, true_slope}, truth_style);
}

Figure collinear_figure(const Vector& of_x, const Vector& of_z) {
    return Figure({"coefficient of x", {-4.5, 5.5}}, {"coefficient of z", {-4, 4}})
        .points(of_x, of_z, train_style().named("").faint())
        .mark({true_slope, 0}, {"truth", Ink::orange, Marker::diamond});
}

Figure outlier_figure(const World& world, double x) {
    const World spoilt = with_outlier(world, x);
    const Point bad{x, spoilt.y[world.y.size()]};
    return Figure({"x", range_holding({-3, 11}, {x})}, {"y", range_holding({-7, 7}, {bad.y})})
        .points(world.x, world.y, train_style().named(""))
        .curve(fitted_line(world), Style{"without it"}.dashed())
        .curve(fitted_line(spoilt), test_style().named("with it"))
        .mark(bad, test_style().named(""));
}

Figure residuals_figure(Sample table, const Features& features) {
    table.cp_new = unexplained(features, table.cp_new);
    return by_species(Figure("CP before", "residual (CP)"), table, table.cp);
}

} // namespace
