#include "output/plots.hpp"

#include "output/diagnostics.hpp"
#include "output/summary.hpp"

#include <regress/data/simulator.hpp>

namespace regress::fit {

namespace {

constexpr std::array<std::pair<Ink, Marker>, 6> looks = {{{Ink::blue, Marker::disc},
                                                          {Ink::orange, Marker::triangle},
                                                          {Ink::green, Marker::square},
                                                          {Ink::purple, Marker::diamond},
                                                          {Ink::sky, Marker::ring},
                                                          {Ink::vermilion, Marker::cross}}};

bool is_book_species(const std::string& name) {
    return std::any_of(all_species().begin(), all_species().end(),
                       [&](const Species& species) { return species.name == name; });
}

// A style for each of a few levels. Their labels are numbered if nothing else tells them apart.
std::vector<Style> styles_for(const std::vector<std::string>& levels) {
    const bool are_species = std::all_of(levels.begin(), levels.end(), is_book_species);
    std::set<std::string> labels;
    for (const std::string& level : levels) {
        labels.insert(shortened(level, 18));
    }
    std::vector<Style> styles;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::string label = labels.size() == levels.size()
                                      ? shortened(levels[i], 18)
                                      : fmt::format("{}: {}", i + 1, shortened(levels[i], 14));
        styles.push_back(are_species ? species_style(levels[i])
                                     : Style{label, looks[i].first, looks[i].second});
    }
    return styles;
}

std::string target_of(const Result& result) {
    return shortened(result.model.design.features.back().name);
}

Measure predictions_of(const Result& result) {
    return {"predicted " + target_of(result), &Example::predicted};
}

// How a model is drawn as curves.
struct Curves {
    std::size_t across;              // The source along the horizontal axis.
    std::size_t factor;              // The source that chooses the curve, or 0.
    std::vector<std::string> levels; // Its levels, if there is one.
};

// That needs one column of numbers, and at most one of labels, with few levels.
std::optional<Curves> curves_of(const DesignMatrix& design) {
    Curves curves{};
    for (std::size_t source = 1; source < design.sources.size(); ++source) {
        const bool is_label = design.sources[source].kind == csv::Kind::label;
        if (std::exchange(is_label ? curves.factor : curves.across, source) != 0) {
            return std::nullopt;
        }
    }
    curves.levels = design.sources[curves.factor].levels.names();
    return curves.across != 0 && curves.levels.size() <= looks.size() ? std::optional(curves)
                                                                      : std::nullopt;
}

Scatter curve_scatter(const Result& result, const Curves& curves) {
    const std::vector<Style> styles = styles_for(curves.levels);
    std::map<std::size_t, std::vector<Example>> by_level;
    for (const Example& row : result.examples) {
        by_level[styles.empty() ? 0 : static_cast<std::size_t>(row.cells[curves.factor])]
            .push_back(row);
    }
    Scatter scatter{result.examples,
                    cells_in(result.model.design, curves.across),
                    {target_of(result), &Example::observed}};
    for (const auto& [level, rows] : by_level) {
        scatter.draw(rows, styles.empty() ? train_style().named("") : styles[level]);
    }
    // The curves go on top, each as far as the bulk of its rows reach.
    for (const auto& [level, rows] : by_level) {
        const Range reach = bulk_of(gathered(rows, scatter.x.of));
        const Vector steps = evenly_spaced(reach.from, reach.to, 120);
        std::vector<double> cells = rows[0].cells;
        const auto height_at = [&](double x) {
            cells[curves.across] = x;
            return predict(result.model, cells);
        };
        scatter.figure.line(steps, each(steps, height_at),
                            {"", styles.empty() ? Ink::black : styles[level].ink});
    }
    return scatter;
}

Scatter fit_scatter(const Result& result) {
    if (const std::optional<Curves> curves = curves_of(result.model.design)) {
        return curve_scatter(result, *curves);
    }
    const Measure observed{"observed " + target_of(result), &Example::observed};
    return Scatter{result.examples, predictions_of(result), observed}.along(
        1, {"observed = predicted"});
}

Scatter residual_scatter(const Result& result) {
    return Scatter{result.examples, predictions_of(result), residuals}.along(0);
}

// The ten rows at most to look up in the file: those whose own cells are far from the bulk, or else
// the one with the largest standardised residual, and then those whose residuals stand out.
std::vector<Example> extreme_rows(const Result& result) {
    std::vector<Example> rows = result.examples;
    const std::optional<Curves> curves = curves_of(result.model.design);
    const Coordinate x_of =
        curves ? cells_in(result.model.design, curves->across).of : &Example::observed;
    const Range xs = bulk_of(gathered(rows, x_of));
    const Range ys = bulk_of(gathered(rows, &Example::observed));
    const Coordinate standard = standardised(result);
    std::stable_sort(rows.begin(), rows.end(), [&](const Example& a, const Example& b) {
        return std::abs(standard(a)) > std::abs(standard(b));
    });
    // Normal noise reaches 8 times its median size once in ten million rows.
    const double usual = 8 * std::abs(residual_of(rows[rows.size() / 2]));
    const double rounding = 1e-9 * range_of(gathered(rows, &Example::observed)).length();
    const auto has_far_cell = [&](const Example& row) {
        return is_beyond(x_of(row), xs) || is_beyond(row.observed, ys);
    };
    std::stable_partition(rows.begin(), rows.end(), has_far_cell);
    // A row can have dragged another's prediction by at most its pull times the root of that one's
    // leverage. Ridge has no leverages, and so names no more residuals.
    double pull = 0;
    std::vector<Example> extreme;
    for (const Example& row : rows) {
        const double miss = std::abs(residual_of(row));
        const bool stands_out =
            &row == rows.data() || miss - pull * std::sqrt(row.leverage) > usual;
        if (extreme.size() < 10 && ((miss > rounding && stands_out) || has_far_cell(row))) {
            extreme.push_back(row);
            pull += row.leverage < 1 - 1e-9
                        ? miss * std::sqrt(row.leverage) / (1 - row.leverage)
                        : 0;
        }
    }
    return extreme;
}

std::string fit_caption(const Result& result) {
    const std::optional<Curves> curves = curves_of(result.model.design);
    std::string caption = "Each point is a training row";
    caption += curves ? ", and a line is what the model predicts."
                      : ". The closer it lies to the line, the better it is predicted.";
    if (result.examples.size() < result.train.rows_used) {
        caption += fmt::format(
            " The plots show {} rows: the most extreme, and a random sample of the rest.",
            count(result.examples.size()));
    }
    for (std::size_t i = 0; curves && i < curves->levels.size(); ++i) {
        const std::string entry = styles_for(curves->levels)[i].label;
        if (entry.find(curves->levels[i]) == std::string::npos) {
            caption += fmt::format("\n{} is “{}”.", entry, curves->levels[i]);
        }
    }
    return caption;
}

std::string residual_caption(const std::vector<Example>& extreme) {
    std::string caption =
        "They should form an even band around 0. A bend suggests a missing power "
        "or interaction, and a funnel suggests taking the target's log.";
    if (!extreme.empty()) {
        caption += " A ring marks each row that is predicted worst or lies far from the rest:";
    }
    for (const Example& row : extreme) {
        caption +=
            fmt::format(" line {} (observed {:.9g}, predicted {:.6g}){}", row.line,
                        row.observed, row.predicted, &row == &extreme.back() ? '.' : ';');
    }
    return caption;
}

} // namespace

Figure fit_plot(const Result& result) {
    return fit_scatter(result).figure;
}

Figure residual_plot(const Result& result) {
    return residual_scatter(result).figure;
}

Figure lambda_plot(const Result& result) {
    const Vector lambdas = gathered(result.lambda_scores, &LambdaScore::lambda);
    Figure figure({"λ", Scale::log}, "cross-validated RMSE");
    figure.line(lambdas, gathered(result.lambda_scores, &LambdaScore::rmse),
                {"ridge", Ink::green});
    const double plain = result.least_squares_rmse;
    figure.line(
        vector_of({smallest(lambdas), largest(lambdas)}), vector_of({plain, plain}),
        Style{result.lambda > 0 ? "least squares" : "least squares (this fit)"}.dashed());
    if (result.lambda > 0) {
        figure.mark({result.lambda, result.validation.rmse},
                    {"this fit", Ink::black, Marker::diamond});
    }
    return figure;
}

std::vector<Plot> plots_of(const Result& result) {
    const std::vector<Example> extreme = extreme_rows(result);
    std::vector<Plot> plots = {
        {fit_scatter(result).framed(extreme), "The fit", fit_caption(result)},
        {residual_scatter(result).framed(extreme), "The residuals", residual_caption(extreme)}};
    for (const Plot& plot : diagnostics_of(result, extreme)) {
        plots.push_back(plot);
    }
    plots.push_back({lambda_plot(result), "The penalty λ",
                     "The error of ridge on held-out rows, as λ grows. A penalty helps where "
                     "it lies below the dashed line. " +
                         verdict_on_ridge(result)});
    return plots;
}

} // namespace regress::fit
