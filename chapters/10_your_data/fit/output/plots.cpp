#include "output/plots.hpp"

#include "output/points.hpp"

#include <regress/data/simulator.hpp>

#include <fmt/format.h>

#include <array>
#include <set>

namespace regress::fit {

namespace {

constexpr std::array<std::pair<Ink, Marker>, 6> looks = {{{Ink::blue, Marker::disc},
                                                          {Ink::orange, Marker::triangle},
                                                          {Ink::green, Marker::square},
                                                          {Ink::purple, Marker::diamond},
                                                          {Ink::sky, Marker::ring},
                                                          {Ink::vermilion, Marker::cross}}};

std::vector<std::size_t> sources_of_kind(const Design& design, csv::Kind kind) {
    std::vector<std::size_t> found;
    for (std::size_t source = 1; source < design.sources.size(); ++source) {
        if (design.sources[source].kind == kind) {
            found.push_back(source);
        }
    }
    return found;
}

// An entry for each name, all different: they are numbered if nothing else tells them apart.
std::vector<std::string> legend_for(const std::vector<std::string>& names) {
    std::vector<std::string> entries = names;
    for (std::string& entry : entries) {
        entry = shortened(entry, 18);
    }
    if (std::set(entries.begin(), entries.end()).size() < entries.size()) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            entries[i] = fmt::format("{}: {}", i + 1, shortened(names[i], 14));
        }
    }
    return entries;
}

std::string target_of(const Result& result) {
    return shortened(result.model.design.features.back().name);
}

// What runs along the horizontal axis of the fit's plot.
Coordinate abscissa_of(const Design& design) {
    if (!has_curves(design)) {
        return &Example::predicted;
    }
    return [source = sources_of_kind(design, csv::Kind::number)[0]](const Example& example) {
        return example.cells[source];
    };
}

bool is_book_species(const std::string& name) {
    return std::any_of(all_species().begin(), all_species().end(),
                       [&](const Species& species) { return species.name == name; });
}

// Rows that share a curve.
struct Group {
    std::vector<Example> examples;
    Style points;
    Ink line;
};

std::vector<Group> groups_of(const Result& result) {
    const Design& design = result.model.design;
    const std::vector<std::size_t> factors = sources_of_kind(design, csv::Kind::label);
    if (factors.empty()) {
        return {{result.examples, train_style().named(""), Ink::black}};
    }
    std::vector<Group> groups;
    const std::vector<std::string>& names = design.sources[factors[0]].levels.names();
    const bool are_species = std::all_of(names.begin(), names.end(), is_book_species);
    for (const std::string& name : legend_for(names)) {
        const auto [ink, marker] = looks.at(groups.size());
        const Style style = are_species ? species_style(name) : Style{name, ink, marker};
        groups.push_back({{}, style, style.ink});
    }
    for (const Example& example : result.examples) {
        groups[static_cast<std::size_t>(example.cells[factors[0]])].examples.push_back(example);
    }
    groups.erase(std::remove_if(groups.begin(), groups.end(),
                                [](const Group& group) { return group.examples.empty(); }),
                 groups.end());
    return groups;
}

Figure curve_plot(const Result& result) {
    const Design& design = result.model.design;
    const std::size_t across = sources_of_kind(design, csv::Kind::number)[0];
    const Coordinate x_of = abscissa_of(design);
    const std::vector<Group> groups = groups_of(result);
    Figure figure(shortened(design.sources[across].name), target_of(result));
    for (const Group& group : groups) {
        figure.points(gathered(group.examples, x_of),
                      gathered(group.examples, &Example::observed),
                      row_style(group.examples, group.points));
    }
    // The curves go on top, each as far as its rows reach.
    for (const Group& group : groups) {
        const Vector xs = gathered(group.examples, x_of);
        const Vector steps = evenly_spaced(smallest(xs), largest(xs), 120);
        std::vector<double> cells = group.examples[0].cells;
        const auto height_at = [&](double x) {
            cells[across] = x;
            return predict(result.model, cells);
        };
        figure.line(steps, each(steps, height_at), {"", group.line});
    }
    return figure;
}

Figure observed_plot(const Result& result) {
    const Vector predicted = gathered(result.examples, &Example::predicted);
    return Figure({"predicted " + target_of(result), range_of(predicted)},
                  "observed " + target_of(result))
        .points(predicted, gathered(result.examples, &Example::observed),
                row_style(result.examples))
        .curve([](double x) { return x; }, {"observed = predicted"});
}

} // namespace

bool has_curves(const Design& design) {
    const std::vector<std::size_t> numbers = sources_of_kind(design, csv::Kind::number);
    const std::vector<std::size_t> factors = sources_of_kind(design, csv::Kind::label);
    return numbers.size() == 1 && factors.size() <= 1 &&
           (factors.empty() ||
            design.sources[factors[0]].levels.names().size() <= looks.size());
}

std::vector<std::pair<std::string, std::string>> abbreviations(const Design& design) {
    std::vector<std::pair<std::string, std::string>> pairs;
    const std::vector<std::size_t> factors = sources_of_kind(design, csv::Kind::label);
    if (has_curves(design) && !factors.empty()) {
        const std::vector<std::string>& names = design.sources[factors[0]].levels.names();
        const std::vector<std::string> entries = legend_for(names);
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (entries[i].find(names[i]) == std::string::npos) {
                pairs.emplace_back(entries[i], names[i]);
            }
        }
    }
    return pairs;
}

std::vector<Example> extreme_rows(const Result& result) {
    std::vector<Example> rows = result.examples;
    const Coordinate x_of = abscissa_of(result.model.design);
    std::vector<double> xs(rows.size());
    std::transform(rows.begin(), rows.end(), xs.begin(), x_of);
    std::sort(xs.begin(), xs.end());
    // Far means beyond all but three rows at that end, by more than the others span.
    const std::size_t few = std::min<std::size_t>(3, xs.size() / 6);
    const double low = xs[few];
    const double high = xs[xs.size() - 1 - few];
    std::stable_sort(rows.begin(), rows.end(), [](const Example& a, const Example& b) {
        return std::abs(residual_of(a)) > std::abs(residual_of(b));
    });
    // Normal noise reaches 8 times its median size once in ten million rows.
    const double usual = 8 * std::abs(residual_of(rows[rows.size() / 2]));
    const Range observed = range_of(gathered(rows, &Example::observed));
    const double rounding = 1e-9 * (observed.to - observed.from);
    std::vector<Example> extreme;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double x = x_of(rows[i]);
        const double miss = std::abs(residual_of(rows[i]));
        if ((miss > rounding && (i == 0 || (i < 10 && miss > usual))) ||
            std::max(low - x, x - high) > high - low) {
            extreme.push_back(rows[i]);
        }
    }
    return extreme;
}

Figure fit_plot(const Result& result, const std::vector<Example>& named) {
    const Design& design = result.model.design;
    return with_lines(has_curves(design) ? curve_plot(result) : observed_plot(result), result,
                      named, abscissa_of(design), &Example::observed);
}

Figure residual_plot(const Result& result, const std::vector<Example>& named) {
    const Vector predicted = gathered(result.examples, &Example::predicted);
    Figure figure({"predicted " + target_of(result), range_of(predicted)},
                  "observed − predicted");
    figure.points(predicted, gathered(result.examples, residual_of), row_style(result.examples))
        .curve([](double) { return 0; });
    return with_lines(figure, result, named, &Example::predicted, residual_of);
}

Figure lambda_plot(const Result& result) {
    Vector lambdas(result.lambda_scores.size());
    Vector errors(result.lambda_scores.size());
    for (std::size_t i = 0; i < result.lambda_scores.size(); ++i) {
        lambdas[i] = result.lambda_scores[i].lambda;
        errors[i] = result.lambda_scores[i].rmse;
    }
    Figure figure({"λ", Scale::log}, "cross-validated RMSE");
    figure.line(lambdas, errors, {"ridge", Ink::green});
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

} // namespace regress::fit
