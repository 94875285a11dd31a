// Chapter 11's figures.
#include <regress/presentation/plots.hpp>

#include <boost/math/constants/constants.hpp>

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
        return 50 * std::exp(-z * z / 2) / boost::math::double_constants::root_two_pi;
    };
    return histogram("t: the miss, in standard errors", {-7, 7}, 28, 22, t)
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
