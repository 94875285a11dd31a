#include "output/plots.hpp"

#include <regress/data/simulator.hpp>

#include <array>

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

// Long names would crowd out the picture.
std::string shortened(const std::string& name, std::size_t most = 40) {
    if (name.size() <= most) {
        return name;
    }
    while ((name[most] & 0xc0) == 0x80) {
        --most;
    }
    return name.substr(0, most) + "…";
}

std::string target_of(const Result& result) {
    return shortened(result.model.design.features.back().name);
}

Vector gathered(const std::vector<Example>& examples,
                const std::function<double(const Example&)>& part) {
    Vector values(examples.size());
    std::transform(examples.begin(), examples.end(), values.data().begin(), part);
    return values;
}

Style row_style(const Result& result, const Style& style = train_style().named("")) {
    return result.examples.size() > 100 ? style.faint() : style;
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
    for (const std::string& name : names) {
        const auto [ink, marker] = looks.at(groups.size());
        const Style style =
            are_species ? species_style(name) : Style{shortened(name, 16), ink, marker};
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
    const auto x_of = [&](const Example& example) { return example.cells[across]; };
    const std::vector<Group> groups = groups_of(result);
    Figure figure(shortened(design.sources[across].name), target_of(result));
    for (const Group& group : groups) {
        figure.points(gathered(group.examples, x_of),
                      gathered(group.examples, &Example::observed),
                      row_style(result, group.points));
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

} // namespace

bool has_curves(const Design& design) {
    const std::vector<std::size_t> numbers = sources_of_kind(design, csv::Kind::number);
    const std::vector<std::size_t> factors = sources_of_kind(design, csv::Kind::label);
    return numbers.size() == 1 && factors.size() <= 1 &&
           (factors.empty() ||
            design.sources[factors[0]].levels.names().size() <= looks.size());
}

Figure fit_plot(const Result& result) {
    if (has_curves(result.model.design)) {
        return curve_plot(result);
    }
    const Vector predicted = gathered(result.examples, &Example::predicted);
    return Figure({"predicted " + target_of(result), range_of(predicted)},
                  "observed " + target_of(result))
        .points(predicted, gathered(result.examples, &Example::observed), row_style(result))
        .curve([](double x) { return x; }, {"observed = predicted"});
}

Figure residual_plot(const Result& result) {
    const Vector predicted = gathered(result.examples, &Example::predicted);
    const Vector residuals =
        gathered(result.examples, [](const Example& e) { return e.observed - e.predicted; });
    return Figure({"predicted " + target_of(result), range_of(predicted)},
                  "observed − predicted")
        .points(predicted, residuals, row_style(result))
        .curve([](double) { return 0; });
}

Figure lambda_plot(const Result& result) {
    Vector lambdas(result.trials.size());
    Vector errors(result.trials.size());
    for (std::size_t i = 0; i < result.trials.size(); ++i) {
        lambdas[i] = result.trials[i].lambda;
        errors[i] = result.trials[i].rmse;
    }
    Figure figure({"λ", Scale::log}, "cross-validated RMSE");
    figure.line(lambdas, errors, {"ridge", Ink::green});
    const double own = result.validation.rmse;
    if (result.lambda > 0) {
        return figure.mark({result.lambda, own}, {"this fit", Ink::black, Marker::diamond});
    }
    return figure.line(vector_of({smallest(lambdas), largest(lambdas)}), vector_of({own, own}),
                       Style{"this fit (λ = 0)"}.dashed());
}

} // namespace regress::fit
