// The figures of chapter 9.
#pragma once

#include "problem.hpp"
#include <regress/presentation/plots.hpp>

namespace regress {

// An RMSE with the ends of its error bar, or any other estimate with its interval.
struct Estimate {
    double value;
    double low;
    double high;
};

// Some estimates, each under its label.
using Estimates = std::vector<std::pair<std::string, Estimate>>;

inline Axis labelled_axis(const std::string& name, const Labels& labels) {
    Axis axis(name, {-0.6, static_cast<double>(labels.size()) - 0.4});
    for (const std::string& label : labels) {
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), label});
    }
    return axis;
}

// Leave-one-out errors with their bars, on a logarithmic axis.
inline Figure bars_figure(const std::string& name, const Estimates& estimates) {
    Labels labels;
    double least = std::numeric_limits<double>::max();
    double most = 0;
    for (const auto& [label, e] : estimates) {
        labels.push_back(label);
        least = std::min(least, e.value);
        most = std::max(most, e.high);
    }
    const double top = 1.3 * size_or_one(most);
    const double bottom = std::max(least, 1e-15 * top) / 3;
    Figure figure(labelled_axis(name, labels),
                  {"leave-one-out RMSE (CP)", {bottom, top}, Scale::log});
    if (top < 200 * bottom) { // Powers of ten alone would be too few.
        for (int k = static_cast<int>(std::floor(std::log10(bottom))); std::pow(10, k) < top;
             ++k) {
            for (const double digit : {1, 2, 5}) {
                const double at = digit * std::pow(10, k);
                figure.y.ticks.push_back({at, fmt::format("{:g}", at)});
            }
        }
    }
    const auto shown = [&](double v) { return vector_of({std::max(v, bottom)}); };
    for (std::size_t k = 0; k < estimates.size(); ++k) {
        const Estimate& e = estimates[k].second;
        const Vector at(1, static_cast<double>(k));
        figure.sticks(at, shown(e.low), shown(e.high), {"", Ink::green})
            .points(at, shown(e.value), {"", Ink::black, Marker::square});
    }
    return figure;
}

inline Figure flattery_figure(const Vector& promised, const Vector& delivered) {
    const Vector counts =
        evenly_spaced(1, static_cast<double>(promised.size()), promised.size());
    return Figure("candidates tried", {"the winner's RMSE (CP)", {0, 1.1 * largest(delivered)}})
        .joined_points(counts, promised, test_style().named("on the rows that chose it"))
        .joined_points(counts, delivered, {"on fresh rows", Ink::black, Marker::square});
}

// A line for each round of a cross-validation, with a marker on each row that it holds out.
inline Figure folds_figure(const Sample& sample, const std::vector<Rows>& folds) {
    const auto rows = static_cast<double>(sample.size());
    const auto rounds = static_cast<double>(std::max<std::size_t>(folds.size(), 12));
    Figure figure({"training row", {0, rows + 1}}, {"round", {0.3, rounds + 0.7}});
    Vector round(sample.size());
    for (std::size_t k = 0; k < folds.size(); ++k) {
        const Vector height(2, static_cast<double>(k + 1));
        figure.line(vector_of({1, rows}), height, Style{"", Ink::grey}.faint());
        for (const std::size_t n : folds[k]) {
            round[n] = height[0];
        }
    }
    const Vector numbers = evenly_spaced(1, rows, sample.size());
    if (sample.species.empty()) {
        return figure.points(numbers, round, train_style().named("held out"));
    }
    Sample plotted = sample;
    plotted.cp_new = round;
    return by_species(figure, plotted, numbers);
}

// A column of scores for each method, spread a little sideways so that equal ones show.
inline Figure scatter_figure(const Labels& methods, const std::vector<Vector>& scores) {
    double top = 0;
    for (const Vector& column : scores) {
        top = std::max(top, 1.1 * largest(column));
    }
    Figure figure(labelled_axis("method", methods),
                  {"estimated RMSE (CP)", {0, size_or_one(top)}});
    for (std::size_t k = 0; k < scores.size(); ++k) {
        const auto at = static_cast<double>(k);
        figure.points(evenly_spaced(at - 0.25, at + 0.25, scores[k].size()), scores[k],
                      {"", Ink::green, Marker::ring});
    }
    return figure;
}

// A polynomial fitted to all rows, and again without row `n`.
inline Figure left_out_figure(const Sample& sample, const Problem& problem, std::size_t n) {
    const auto without = [&](const Rows& held) {
        return [theta = fit_to(problem, all_but(held, sample.size())).theta](double cp) {
            return predict(polynomial("cp", vector_of({cp}), theta.size() - 1), theta)[0];
        };
    };
    const auto [from, to] = range_of(sample.cp_new);
    const Vector x = pick(sample.cp, {n});
    return Figure({"CP before evolution", range_of(sample.cp)},
                  {"CP after evolution", {from - 0.65 * (to - from), to}})
        .curve(without({}), Style{"all rows", Ink::grey}.dashed())
        .curve(without({n}), {"without one"})
        .sticks(x, each(x, without({n})), pick(sample.cp_new, {n}), {"", Ink::orange})
        .points(sample.cp, sample.cp_new, train_style().named(""))
        .mark({x[0], sample.cp_new[n]}, {"left out", Ink::orange, Marker::ring});
}

// Held-out residuals against the predictions that they belong to.
inline Figure residual_figure(const Sample& sample, const Vector& held_out) {
    const Vector predicted = sample.cp_new - held_out;
    const double reach = 1.1 * size_or_one(norm_inf(held_out));
    Figure figure({"held-out prediction (CP)", range_of(predicted)},
                  {"held-out residual (CP)", {-reach, reach}});
    figure.curve([](double) { return 0.0; }, Style{"", Ink::grey}.dashed());
    if (sample.species.empty()) {
        return figure.points(predicted, held_out, train_style().named(""));
    }
    Sample plotted = sample;
    plotted.cp_new = held_out;
    return by_species(figure, plotted, predicted);
}

// Each test row's squared residual under two models.
inline Figure test_rows_figure(const Sample& test, const Vector& ratios, const Vector& lines) {
    const Vector at = evenly_spaced(1, static_cast<double>(test.size()), test.size());
    const Vector shift(at.size(), 0.2);
    return Figure("test row", "squared residual")
        .bars(at - shift, element_prod(ratios, ratios), 0.4, {"ratios", Ink::green})
        .bars(at + shift, element_prod(lines, lines), 0.4, {"lines", Ink::black});
}

} // namespace regress
