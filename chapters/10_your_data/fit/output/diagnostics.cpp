#include "output/diagnostics.hpp"

#include "output/selection.hpp"

#include <boost/math/distributions/normal.hpp>

#include <map>
#include <set>

namespace regress::fit {

namespace {

// A residual over its own standard deviation, which is less where the row pulls the fit closer.
Coordinate standardised(const Result& result) {
    return [&result](const Example& row) {
        if (result.lambda > 0) {
            return residual_of(row) / result.train.rmse;
        }
        const double free = 1 - row.leverage;
        return free > 1e-12 ? residual_of(row) / result.inference.noise / std::sqrt(free) : 0;
    };
}

// The mean residual of neighbouring values of a source.
struct Trend {
    std::vector<Point> means;
    double explained = 0; // The squares that a mean removes, on average.
};

Trend trend_of(const Design& design, const std::vector<Example>& rows, std::size_t source) {
    std::vector<std::pair<double, double>> points;
    points.reserve(rows.size());
    for (const Example& row : rows) {
        points.emplace_back(row.cells[source], residual_of(row));
    }
    std::sort(points.begin(), points.end());
    const bool is_label = design.sources[source].kind == csv::Kind::label;
    const std::size_t fewest = is_label ? 1 : std::max<std::size_t>(8, points.size() / 10);
    Trend trend;
    for (std::size_t first = 0, end = 0; first < points.size(); first = end) {
        Point sum{0, 0};
        while (end < points.size() &&
               (end < first + fewest || points.size() - first < 2 * fewest ||
                points[end].first == points[end - 1].first)) {
            sum = {sum.x + points[end].first, sum.y + points[end].second};
            ++end;
        }
        const auto size = static_cast<double>(end - first);
        trend.means.push_back({sum.x / size, sum.y / size});
        trend.explained += sum.y * sum.y / size;
    }
    trend.explained /= std::max(1.0, static_cast<double>(trend.means.size()));
    return trend;
}

// The extreme residuals have their ranks among all the rows, and the sample fills in between.
Plot quantile_plot(const Result& result, const std::vector<Example>& sample) {
    const auto total = static_cast<double>(result.train.rows_used);
    const double tail = static_cast<double>(rows_at_each_extreme) / total;
    std::vector<Point> points;
    const auto add = [&](const std::vector<Example>& rows, double among, bool as_tails) {
        Vector sorted = gathered(rows, standardised(result));
        std::sort(sorted.begin(), sorted.end());
        for (std::size_t i = 0; i < sorted.size(); ++i) {
            const std::size_t from_end = std::min(i, sorted.size() - 1 - i);
            const double beyond = (static_cast<double>(from_end) + 0.5) / among;
            if ((beyond < tail) == as_tails) {
                const double below = from_end == i ? beyond : 1 - beyond;
                points.push_back({quantile(boost::math::normal(), below), sorted[i]});
            }
        }
    };
    add(result.examples, total, true);
    add(sample, static_cast<double>(sample.size()), false);
    return {rows_along(1, "quantile of normal noise", gathered(points, &Point::x),
                       "standardised residual", gathered(points, &Point::y)),
            "Q–Q plot",
            "The residuals in order, against what normal noise would give. Ends that leave the "
            "line mean skew or outliers, which matter most to prediction intervals."};
}

// The influential rows are named, and so is the one with most leverage.
Plot leverage_plot(const Result& result) {
    const Vector leverages = gathered(result.examples, &Example::leverage);
    const Vector residuals = gathered(result.examples, standardised(result));
    const double most = largest(leverages);
    const double right = 1.05 * most;
    Figure figure = rows_along(0, {"leverage", {0, right}}, leverages,
                               {"standardised residual", range_of(residuals)}, residuals);
    const Vector steps = evenly_spaced(right / 100, std::min(right, 1.0), 100);
    const auto rank = static_cast<double>(result.coefficients.size());
    const Vector bound = each(steps, [&](double h) {
        return std::sqrt(influential_distance * rank * std::max(1 - h, 0.0) / h);
    });
    figure.line(steps, bound, Style{}.dashed()).line(steps, -bound, Style{}.dashed());

    const auto& influential = result.inference.influential;
    std::vector<Example> named;
    for (const Example& row : result.examples) {
        const auto is_this = [&](const auto& other) { return other.line == row.line; };
        if ((row.leverage == most && named.empty()) ||
            std::any_of(influential.begin(), influential.end(), is_this)) {
            named.push_back(row);
        }
    }
    return {with_lines(figure, result, named, &Example::leverage, standardised(result)),
            "Leverage",
            "Rows to the right have unusual features, and so pull harder on the fit. Beyond a "
            "dashed curve, if one is in view, Cook's distance passes 0.5: the fit would change "
            "much without the row."};
}

Plot input_plot(const Result& result, std::size_t source, const std::vector<Point>& means) {
    const SourceColumn& column = result.model.design.sources[source];
    const std::vector<std::string>& levels = column.levels.names();
    Axis axis = shortened(column.name);
    // There is room for eight names, and for about fifty letters.
    for (std::size_t i = 0; i < levels.size(); i += (levels.size() + 7) / 8) {
        axis.range = {-0.5, static_cast<double>(levels.size()) - 0.5};
        axis.ticks.push_back(
            {static_cast<double>(i),
             shortened(levels[i], 44 / std::min<std::size_t>(levels.size(), 8))});
    }
    Figure figure = residuals_against(result, axis, cell_of(source));
    const Vector xs = gathered(means, &Point::x);
    const Vector ys = gathered(means, &Point::y);
    const Style style{"mean residual", Ink::orange, Marker::diamond};
    return {levels.empty() ? figure.joined_points(xs, ys, style) : figure.points(xs, ys, style),
            "Residuals against " + column.name,
            "The mean residual should stay near 0, and the spread should be even."};
}

// All the sources but the target, or the twelve along which the residuals vary most.
std::set<std::size_t> inputs_to_plot(const Design& design, const std::vector<Example>& sample) {
    std::multimap<double, std::size_t, std::greater<>> ranking;
    for (std::size_t source = 1; source < design.sources.size(); ++source) {
        ranking.emplace(trend_of(design, sample, source).explained, source);
    }
    std::set<std::size_t> inputs;
    for (auto best = ranking.begin(); best != ranking.end() && inputs.size() < 12; ++best) {
        inputs.insert(best->second);
    }
    return inputs;
}

} // namespace

std::vector<Plot> diagnostics_of(const Result& result) {
    const Design& design = result.model.design;
    std::vector<Example> sample; // The extreme rows would distort a quantile or a mean.
    std::copy_if(result.examples.begin(), result.examples.end(), std::back_inserter(sample),
                 [](const Example& row) { return row.is_random; });
    std::vector<Plot> plots;
    // These two need residuals that are more than rounding.
    if (result.lambda > 0 && result.train.rmse > 0) {
        plots = {quantile_plot(result, sample)};
    } else if (result.lambda == 0 && result.inference.spare_rows > 0 &&
               !result.inference.is_exact) {
        plots = {quantile_plot(result, sample), leverage_plot(result)};
    }
    for (const std::size_t source : inputs_to_plot(design, sample)) {
        plots.push_back(input_plot(result, source, trend_of(design, sample, source).means));
    }
    return plots;
}

} // namespace regress::fit
