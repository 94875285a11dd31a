#include "output/diagnostics.hpp"

#include "output/selection.hpp"

#include <regress/learning/distributions.hpp>

namespace regress::fit {

namespace {

// The mean residual of neighbouring values of a source.
struct Trend {
    std::size_t source;
    std::vector<Point> means{};
    double explained = 0; // The squares that a mean removes, on average.
};

Trend trend_of(const DesignMatrix& design, const std::vector<Example>& rows,
               std::size_t source) {
    std::vector<std::pair<double, double>> points;
    points.reserve(rows.size());
    for (const Example& row : rows) {
        points.emplace_back(row.cells[source], residual_of(row));
    }
    std::sort(points.begin(), points.end());
    const bool is_label = design.sources[source].kind == csv::Kind::label;
    const std::size_t fewest = is_label ? 1 : std::max<std::size_t>(8, points.size() / 10);
    Trend trend{source};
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
Plot quantile_plot(const Result& result, const std::vector<Example>& sample,
                   const std::vector<Example>& named) {
    const auto total = static_cast<double>(result.train.rows_used);
    const double tail = static_cast<double>(rows_at_each_extreme) / total;
    const Coordinate y_of = standardised(result);
    std::vector<Example> shown;
    std::map<std::size_t, double> quantiles; // By line.
    const auto add = [&](std::vector<Example> sorted, double among, bool as_tails) {
        std::sort(sorted.begin(), sorted.end(),
                  [&](const Example& a, const Example& b) { return y_of(a) < y_of(b); });
        for (std::size_t i = 0; i < sorted.size(); ++i) {
            const std::size_t from_end = std::min(i, sorted.size() - 1 - i);
            const double beyond = (static_cast<double>(from_end) + 0.5) / among;
            if ((beyond < tail) == as_tails) {
                const double z = t_critical(INFINITY, 1 - 2 * beyond); // That t is normal.
                quantiles.emplace(sorted[i].line, from_end == i ? -z : z);
                shown.push_back(sorted[i]);
            }
        }
    };
    add(result.examples, total, true);
    add(sample, static_cast<double>(sample.size()), false);
    const Coordinate x_of = [&](const Example& row) { return quantiles.at(row.line); };
    std::vector<Example> ringed;
    std::copy_if(named.begin(), named.end(), std::back_inserter(ringed),
                 [&](const Example& row) { return quantiles.count(row.line) > 0; });
    Scatter scatter{shown, {"quantile of normal noise", x_of}, {"standardised residual", y_of}};
    return {scatter.along(1).framed(ringed), "Q–Q plot",
            "The residuals in order, against what normal noise would give. Ends that leave the "
            "line mean skew or outliers, which matter most to prediction intervals."};
}

// The influential rows are named, and so is the one with most leverage.
Plot leverage_plot(const Result& result) {
    const double most = largest(gathered(result.examples, &Example::leverage));
    const double right = 1.05 * most;
    const Coordinate y_of = standardised(result);
    Scatter scatter{
        result.examples,
        {{"leverage", {0, right}}, &Example::leverage},
        {{"standardised residual", range_of(gathered(result.examples, y_of))}, y_of}};
    const Vector steps = evenly_spaced(right / 100, std::min(right, 1.0), 100);
    const auto rank = static_cast<double>(result.coefficients.size());
    const Vector bound = each(steps, [&](double h) {
        return std::sqrt(influential_distance * rank * std::max(1 - h, 0.0) / h);
    });
    scatter.along(0);
    scatter.figure.line(steps, bound, Style{}.dashed()).line(steps, -bound, Style{}.dashed());

    const auto& influential = result.inference.influential;
    std::vector<Example> named;
    for (const Example& row : result.examples) {
        const auto is_this = [&](const auto& other) { return other.line == row.line; };
        if ((row.leverage == most && named.empty()) ||
            std::any_of(influential.begin(), influential.end(), is_this)) {
            named.push_back(row);
        }
    }
    return {scatter.framed(named), "Leverage",
            "Rows to the right have unusual features, and so pull harder on the fit. Beyond a "
            "dashed curve, if one is in view, Cook's distance passes 0.5: the fit would change "
            "much without the row."};
}

const Style mean_style{"mean residual", Ink::orange, Marker::diamond};

// Levels go down the side, where there is room for sixteen names.
Figure levels_plot(const Result& result, const Trend& trend,
                   const std::vector<Example>& named) {
    const SourceColumn& column = result.model.design.sources[trend.source];
    const std::vector<std::string>& levels = column.levels.names();
    const auto last = static_cast<double>(levels.size()) - 0.5;
    Measure down{{shortened(column.name), {-last, 0.5}},
                 [&](const Example& row) { return -row.cells[trend.source]; }};
    for (std::size_t i = 0; i < levels.size(); i += (levels.size() + 15) / 16) {
        down.axis.ticks.push_back({-static_cast<double>(i), shortened(levels[i], 16)});
    }
    Scatter scatter{result.examples, residuals, down};
    scatter.draw(result.examples)
        .line(vector_of({0, 0}), vector_of({-last, 0.5}))
        .points(gathered(trend.means, &Point::y), -gathered(trend.means, &Point::x),
                mean_style);
    return scatter.framed(named);
}

// The farthest rows of this input are named too.
Figure numbers_plot(const Result& result, const Trend& trend, std::vector<Example> named) {
    const std::vector<Example>& rows = result.examples;
    Scatter scatter{rows, cells_in(result.model.design, trend.source), residuals};
    const Vector xs = gathered(rows, scatter.x.of);
    for (const double end : {smallest(xs), largest(xs)}) {
        const auto is_there = [&](const Example& row) { return scatter.x.of(row) == end; };
        if (is_beyond(end, bulk_of(xs)) && std::none_of(named.begin(), named.end(), is_there)) {
            named.push_back(*std::find_if(rows.begin(), rows.end(), is_there));
        }
    }
    scatter.along(0).figure.joined_points(gathered(trend.means, &Point::x),
                                          gathered(trend.means, &Point::y), mean_style);
    return scatter.framed(named);
}

// Of all the sources but the target, or of the twelve along which the residuals vary most.
std::vector<Trend> trends_to_plot(const DesignMatrix& design,
                                  const std::vector<Example>& sample) {
    const auto is_weaker = [](const Trend& a, const Trend& b) {
        return a.explained == b.explained ? a.source > b.source : a.explained < b.explained;
    };
    std::vector<Trend> trends;
    for (std::size_t source = 1; source < design.sources.size(); ++source) {
        trends.push_back(trend_of(design, sample, source));
        if (trends.size() > 12) {
            trends.erase(std::min_element(trends.begin(), trends.end(), is_weaker));
        }
    }
    return trends;
}

} // namespace

Coordinate standardised(const Result& result) {
    return [&result](const Example& row) -> double {
        const double deviation = result.lambda > 0
                                     ? result.train.rmse
                                     : result.inference.noise * std::sqrt(1 - row.leverage);
        return deviation > 0 && !(row.leverage > 1 - 1e-12) ? residual_of(row) / deviation : 0;
    };
}

std::vector<Plot> diagnostics_of(const Result& result, const std::vector<Example>& named) {
    const DesignMatrix& design = result.model.design;
    std::vector<Example> sample; // The extreme rows would distort a quantile or a mean.
    std::copy_if(result.examples.begin(), result.examples.end(), std::back_inserter(sample),
                 [](const Example& row) { return row.is_random; });
    std::vector<Plot> plots;
    // These two need residuals that are more than rounding.
    const bool has_noise = result.inference.spare_rows > 0 && !result.inference.is_exact;
    if (result.lambda > 0 ? result.train.rmse > 0 : has_noise) {
        plots.push_back(quantile_plot(result, sample, named));
    }
    if (result.lambda == 0 && has_noise) {
        plots.push_back(leverage_plot(result));
    }
    const Range bulk = bulk_of(gathered(result.examples, residual_of));
    const auto is_far = [&](const Example& row) { return is_beyond(residual_of(row), bulk); };
    sample.erase(std::remove_if(sample.begin(), sample.end(), is_far), sample.end());
    for (const Trend& trend : trends_to_plot(design, sample)) {
        const SourceColumn& column = design.sources[trend.source];
        plots.push_back(
            {column.kind == csv::Kind::label ? levels_plot(result, trend, named)
                                             : numbers_plot(result, trend, named),
             "Residuals against " + column.name,
             "The mean residual should stay near 0, and the spread should be even."});
    }
    return plots;
}

} // namespace regress::fit
