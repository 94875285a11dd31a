#include "output/diagnostics.hpp"

#include "output/points.hpp"
#include "output/selection.hpp"

#include <boost/math/distributions/normal.hpp>

#include <numeric>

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

// The extreme rows would distort a quantile or a mean.
std::vector<Example> random_rows_of(const Result& result) {
    std::vector<Example> rows;
    std::copy_if(result.examples.begin(), result.examples.end(), std::back_inserter(rows),
                 [](const Example& row) { return row.is_random; });
    return rows;
}

// The mean residual of neighbouring values of a source.
struct Trend {
    std::vector<double> places;
    std::vector<double> means;
    double explained = 0; // The squares that a mean removes, on average.
};

Trend trend_of(const Result& result, const std::vector<Example>& rows, std::size_t source) {
    std::vector<std::pair<double, double>> points;
    points.reserve(rows.size());
    for (const Example& row : rows) {
        points.emplace_back(row.cells[source], residual_of(row));
    }
    std::sort(points.begin(), points.end());
    const bool is_label = result.model.design.sources[source].kind == csv::Kind::label;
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
        trend.places.push_back(sum.x / size);
        trend.means.push_back(sum.y / size);
        trend.explained += sum.y * sum.y / size;
    }
    trend.explained /= std::max(1.0, static_cast<double>(trend.means.size()));
    return trend;
}

} // namespace

bool has_noise(const Result& result) {
    return result.lambda > 0 ? result.train.rmse > 0
                             : result.inference.spare_rows > 0 && !result.inference.is_exact;
}

// The extreme residuals have their ranks among all the rows, and the sample fills in between.
Figure quantile_plot(const Result& result) {
    const auto total = static_cast<double>(result.train.rows_used);
    const double tail = static_cast<double>(rows_at_each_extreme) / total;
    std::vector<std::pair<double, double>> points; // The share of rows below, and the residual.
    const auto add = [&](const std::vector<Example>& rows, double among, bool as_tails) {
        Vector sorted = gathered(rows, standardised(result));
        std::sort(sorted.begin(), sorted.end());
        for (std::size_t i = 0; i < sorted.size(); ++i) {
            const std::size_t from_end = std::min(i, sorted.size() - 1 - i);
            const double beyond = (static_cast<double>(from_end) + 0.5) / among;
            if ((beyond < tail) == as_tails) {
                points.emplace_back(from_end == i ? beyond : 1 - beyond, sorted[i]);
            }
        }
    };
    const std::vector<Example> sample = random_rows_of(result);
    add(result.examples, total, true);
    add(sample, static_cast<double>(sample.size()), false);
    Vector expected(points.size());
    Vector found(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        expected[i] = quantile(boost::math::normal(), points[i].first);
        found[i] = points[i].second;
    }
    return Figure({"quantile of normal noise", range_of(expected)}, "standardised residual")
        .points(expected, found, row_style(result.examples))
        .curve([](double x) { return x; });
}

Figure leverage_plot(const Result& result) {
    const Vector leverages = gathered(result.examples, &Example::leverage);
    const Vector residuals = gathered(result.examples, standardised(result));
    const double right = 1.05 * largest(leverages);
    Figure figure({"leverage", {0, right}}, {"standardised residual", range_of(residuals)});
    figure.points(leverages, residuals, row_style(result.examples)).curve([](double) {
        return 0;
    });
    const Vector steps = evenly_spaced(right / 100, std::min(right, 1.0), 100);
    const auto rank = static_cast<double>(result.coefficients.size());
    const Vector bound = each(steps, [&](double h) {
        return std::sqrt(influential_distance * rank * std::max(1 - h, 0.0) / h);
    });
    figure.line(steps, bound, Style{}.dashed()).line(steps, -bound, Style{}.dashed());

    const std::vector<InfluentialRow>& influential = result.inference.influential;
    std::vector<Example> named;
    for (const Example& row : result.examples) {
        if ((row.leverage == largest(leverages) && named.empty()) ||
            std::any_of(influential.begin(), influential.end(),
                        [&](const InfluentialRow& each) { return each.line == row.line; })) {
            named.push_back(row);
        }
    }
    return with_lines(figure, result, named, &Example::leverage, standardised(result));
}

std::vector<std::size_t> inputs_to_plot(const Result& result) {
    constexpr std::size_t most = 12;
    const std::vector<Example> rows = random_rows_of(result);
    std::vector<std::size_t> inputs(result.model.design.sources.size() - 1);
    std::iota(inputs.begin(), inputs.end(), 1);
    std::vector<double> explained(inputs.size() + 1);
    for (const std::size_t source : inputs) {
        explained[source] = trend_of(result, rows, source).explained;
    }
    std::stable_sort(inputs.begin(), inputs.end(),
                     [&](std::size_t a, std::size_t b) { return explained[a] > explained[b]; });
    inputs.resize(std::min(inputs.size(), most));
    std::sort(inputs.begin(), inputs.end());
    return inputs;
}

Figure input_plot(const Result& result, std::size_t source) {
    const SourceColumn& column = result.model.design.sources[source];
    const std::vector<std::string>& levels = column.levels.names();
    const Vector xs =
        gathered(result.examples, [source](const Example& row) { return row.cells[source]; });
    const Range range =
        levels.empty() ? range_of(xs) : Range{-0.5, static_cast<double>(levels.size()) - 0.5};
    Figure figure({shortened(column.name), range}, "observed − predicted");
    figure.points(xs, gathered(result.examples, residual_of), row_style(result.examples))
        .curve([](double) { return 0; });
    const Trend trend = trend_of(result, random_rows_of(result), source);
    const Style style{"mean residual", Ink::orange, Marker::diamond};
    if (levels.empty()) {
        return figure.joined_points(vector_of(trend.places), vector_of(trend.means), style);
    }
    // There is room for eight names, and for about fifty letters.
    std::vector<Tick> ticks;
    for (std::size_t i = 0; i < levels.size(); i += (levels.size() + 7) / 8) {
        ticks.push_back({static_cast<double>(i),
                         shortened(levels[i], 44 / std::min<std::size_t>(levels.size(), 8))});
    }
    return figure.points(vector_of(trend.places), vector_of(trend.means), style).x_ticks(ticks);
}

} // namespace regress::fit
