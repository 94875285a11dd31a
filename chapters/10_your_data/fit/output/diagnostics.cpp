#include "output/diagnostics.hpp"

#include "output/selection.hpp"

#include <boost/math/distributions/normal.hpp>

#include <map>
#include <set>

namespace regress::fit {

namespace {

// The mean residual of neighbouring values of a source.
struct Trend {
    std::vector<Point> means;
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
                const double below = from_end == i ? beyond : 1 - beyond;
                quantiles.emplace(sorted[i].line, quantile(boost::math::normal(), below));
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
    return {framed(rows_along(1, "quantile of normal noise", gathered(shown, x_of),
                              "standardised residual", gathered(shown, y_of)),
                   shown, ringed, x_of, y_of),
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
    return {framed(figure, result.examples, named, &Example::leverage, standardised(result)),
            "Leverage",
            "Rows to the right have unusual features, and so pull harder on the fit. Beyond a "
            "dashed curve, if one is in view, Cook's distance passes 0.5: the fit would change "
            "much without the row."};
}

// Levels go down the side, where there is room for sixteen names.
Figure levels_plot(const Result& result, std::size_t source, const std::vector<Point>& means,
                   const Style& style) {
    const SourceColumn& column = result.model.design.sources[source];
    const std::vector<std::string>& levels = column.levels.names();
    const auto last = static_cast<double>(levels.size()) - 0.5;
    Axis axis(shortened(column.name), {-last, 0.5});
    for (std::size_t i = 0; i < levels.size(); i += (levels.size() + 15) / 16) {
        axis.ticks.push_back({-static_cast<double>(i), shortened(levels[i], 16)});
    }
    return Figure("observed − predicted", axis)
        .points(gathered(result.examples, residual_of),
                -gathered(result.examples, cell_of(source)),
                row_style(result.examples.size(), train_style().named("")))
        .line(vector_of({0, 0}), vector_of({-last, 0.5}))
        .points(gathered(means, &Point::y), -gathered(means, &Point::x), style);
}

Plot input_plot(const Result& result, std::size_t source, const std::vector<Point>& means,
                std::vector<Example> named) {
    const SourceColumn& column = result.model.design.sources[source];
    const std::vector<Example>& rows = result.examples;
    const Style style{"mean residual", Ink::orange, Marker::diamond};
    const std::string title = "Residuals against " + column.name;
    const char* const caption =
        "The mean residual should stay near 0, and the spread should be even.";
    if (column.kind == csv::Kind::label) {
        const auto down = [source](const Example& row) { return -row.cells[source]; };
        return {
            framed(levels_plot(result, source, means, style), rows, named, residual_of, down),
            title, caption};
    }
    const Vector xs = gathered(rows, cell_of(source));
    const Range bulk = bulk_of(xs);
    for (const double end :
         {smallest(xs), largest(xs)}) { // The farthest of this input are named too.
        const auto is_there = [&](const Example& row) { return row.cells[source] == end; };
        if (is_beyond(end, bulk) && std::none_of(named.begin(), named.end(), is_there)) {
            named.push_back(*std::find_if(rows.begin(), rows.end(), is_there));
        }
    }
    const Figure figure =
        rows_along(0, shortened(column.name), xs, "observed − predicted",
                   gathered(rows, residual_of))
            .joined_points(gathered(means, &Point::x), gathered(means, &Point::y), style);
    return {framed(figure, rows, named, cell_of(source), residual_of), title, caption};
}

// All the sources but the target, or the twelve along which the residuals vary most.
std::set<std::size_t> inputs_to_plot(const DesignMatrix& design,
                                     const std::vector<Example>& sample) {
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
    if (result.lambda > 0 && result.train.rmse > 0) {
        plots = {quantile_plot(result, sample, named)};
    } else if (result.lambda == 0 && result.inference.spare_rows > 0 &&
               !result.inference.is_exact) {
        plots = {quantile_plot(result, sample, named), leverage_plot(result)};
    }
    const Range bulk = bulk_of(gathered(result.examples, residual_of));
    const auto is_far = [&](const Example& row) { return is_beyond(residual_of(row), bulk); };
    sample.erase(std::remove_if(sample.begin(), sample.end(), is_far), sample.end());
    for (const std::size_t source : inputs_to_plot(design, sample)) {
        plots.push_back(
            input_plot(result, source, trend_of(design, sample, source).means, named));
    }
    return plots;
}

} // namespace regress::fit
