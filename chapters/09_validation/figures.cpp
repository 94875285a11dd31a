// Chapter 9's figures.
#include <regress/presentation/plots.hpp>

namespace {

// The RMSE of each of these held-out residuals, with its error bar, on a logarithmic axis.
Figure bars_figure(const Axis& axis, const std::vector<Vector>& held_out) {
    const Vector highs = gathered(held_out, [](const Vector& e) { return error_bar(e).high; });
    const double top = 1.3 * size_or_one(largest(highs));
    const double bottom =
        std::max(smallest(gathered(held_out, root_mean_square)), 1e-15 * top) / 3;
    Figure figure(axis, {"leave-one-out RMSE (CP)", {bottom, top}, Scale::log});
    if (top < 200 * bottom) { // Powers of ten alone would be too few.
        const double decade = std::pow(10, std::floor(std::log10(bottom)));
        for (const double multiple : {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000}) {
            figure.y.ticks.push_back(
                {multiple * decade, fmt::format("{:g}", multiple * decade)});
        }
    }
    const auto shown = [&](double v) { return vector_of({std::max(v, bottom)}); };
    for (std::size_t k = 0; k < held_out.size(); ++k) {
        const Interval bar = error_bar(held_out[k]);
        const Vector at(1, static_cast<double>(k));
        figure.sticks(at, shown(bar.low), shown(bar.high), {"", Ink::green})
            .points(at, shown(root_mean_square(held_out[k])), {"", Ink::black, Marker::square});
    }
    return figure;
}

Figure optimism_figure(const Vector& promised, const Vector& delivered) {
    const Vector counts =
        evenly_spaced(1, static_cast<double>(promised.size()), promised.size());
    return Figure("candidates tried", {"the winner's RMSE (CP)", {0, 1.1 * largest(delivered)}})
        .joined_points(counts, promised, test_style().named("on the rows that chose it"))
        .joined_points(counts, delivered, {"on fresh rows", Ink::black, Marker::square});
}

// Adds a point for each row, in the colour of its species if it has one.
Figure with_rows(Figure figure, Sample sample, const Vector& xs, const Vector& ys) {
    sample.cp_new = ys;
    return sample.species.empty() ? figure.points(xs, ys, train_style().named(""))
                                  : by_species(figure, sample, xs);
}

// A line for each round of a cross-validation, with a marker on each row that it holds out.
Figure folds_figure(const Sample& sample, const std::vector<Rows>& folds) {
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
    return with_rows(figure, sample, evenly_spaced(1, rows, sample.size()), round);
}

// A column of scores for each method, spread a little sideways so that equal ones show.
Figure scatter_figure(const Labels& methods, const std::vector<Vector>& scores) {
    const double top =
        1.1 * largest(gathered(scores, [](const Vector& v) { return norm_inf(v); }));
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
Frame left_out_frame(Chapter& chapter, const Sample& sample, std::size_t degree, double lambda,
                     std::size_t n) {
    const Features features = polynomial("cp", sample.cp, degree);
    const Vector& y = sample.cp_new;
    const auto without = [&](const Rows& held) {
        const Rows kept = all_but(held, y.size());
        return polynomial_curve(
            least_squares(pick(features, kept), pick(y, kept), lambda).theta);
    };
    const Vector x = pick(sample.cp, {n});
    const HeldOut e = hold_out(features, y, {n}, lambda);
    return {cp_axes(range_of(sample.cp), widened(range_of(y), 0.65, 0))
                .curve(without({}), Style{"all rows", Ink::grey}.dashed())
                .curve(without({n}), {"without one"})
                .sticks(x, each(x, without({n})), pick(y, {n}), {"", Ink::orange})
                .points(sample.cp, y, train_style().named(""))
                .mark({x[0], y[n]}, {"left out", Ink::orange, Marker::ring}),
            fmt::format("row {}: residual {}, held out {}, leverage {:.5f}", n + 1,
                        readable(y[n] - without({})(x[0]), 2),
                        e ? chapter.quote("miss", (*e)[0], 2) : "singular",
                        chapter.value("leverage", leverages(features, lambda)[n])),
            fmt::format("--degree {} --leave-out {}", degree, n + 1)};
}

// Held-out residuals against the predictions that they belong to.
Figure residual_figure(const Sample& sample, const Vector& e) {
    const Vector predicted = sample.cp_new - e;
    const double reach = 1.1 * size_or_one(norm_inf(e));
    return with_rows(Figure({"held-out prediction (CP)", range_of(predicted)},
                            {"held-out residual (CP)", {-reach, reach}})
                         .curve(Line{0, 0}, Style{"", Ink::grey}.dashed()),
                     sample, predicted, e);
}

// Each test row's squared residual under two models.
Figure test_rows_figure(const Vector& ratios, const Vector& lines) {
    const Vector at = evenly_spaced(1, static_cast<double>(ratios.size()), ratios.size());
    const Vector shift(at.size(), 0.2);
    return Figure("test row", "squared residual")
        .bars(at - shift, element_prod(ratios, ratios), 0.4, {"ratios", Ink::green})
        .bars(at + shift, element_prod(lines, lines), 0.4, {"lines", Ink::black});
}

} // namespace
