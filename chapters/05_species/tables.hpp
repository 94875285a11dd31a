// The tables of chapter 5, and its one bar chart.
#pragma once

#include <regress/presentation/plots.hpp>
#include <regress/regress.hpp>

namespace regress {

// The row of the design matrix for the first example of each species.
inline TextTable design_table(const Sample& train, const TrainedModel& model) {
    const Features features = model.features(train);
    TextTable table(1);
    for (const Term& term : features.terms) {
        table[0].push_back(term.name);
    }
    for (const std::string& species : model.levels) {
        const std::size_t n = rows_of(train, species).front();
        table.emplace_back();
        for (std::size_t i = 0; i < features.terms.size(); ++i) {
            table.back().push_back(readable(features.x(n, i), 0));
        }
    }
    return table;
}

// Prints each parameter beside its column's name, and names them `PREFIX.theta0` and so on.
inline void list_parameters(Chapter& chapter, const std::string& prefix,
                            const TrainedModel& model) {
    const std::vector<Term> terms = model.features(chapter.data.test).terms;
    TextTable table{{"column", "parameter"}};
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const double value =
            chapter.value(fmt::format("{}.theta{}", prefix, i), model.theta[i]);
        table.push_back({terms[i].name, fmt::format("{:.5g}", value)});
    }
    chapter.table(prefix + "_parameters", table);
}

// Prints the line of each species, and names its bias and weight `lines.SPECIES.b` and `.w`.
inline void list_lines(Chapter& chapter, const TrainedModel& lines) {
    TextTable table{{"species", "examples", "bias", "weight"}};
    for (std::size_t s = 0; s < lines.levels.size(); ++s) {
        const std::string& species = lines.levels[s];
        const std::size_t examples = rows_of(chapter.data.train, species).size();
        const std::string key = "lines." + species;
        table.push_back(
            {species, std::to_string(chapter.value(key + ".rows", examples)),
             readable(chapter.value(key + ".b", lines.theta[s])),
             readable(chapter.value(key + ".w", lines.theta[lines.levels.size() + s]), 3)});
    }
    chapter.table("lines", table);
}

// Prints the model's RMSE on each species, and names it `by_species.SPECIES.train` and `.test`.
inline void list_errors_by_species(Chapter& chapter, const TrainedModel& model) {
    TextTable table{{"species", "training RMSE", "test RMSE"}};
    for (const std::string& species : model.levels) {
        const auto cell = [&](const Sample& set, const char* name) -> std::string {
            const Sample members = pick(set, rows_of(set, species));
            if (members.size() == 0) {
                return "no rows";
            }
            return readable(chapter.value(fmt::format("by_species.{}.{}", species, name),
                                          rmse(members.cp_new, model(members))));
        };
        table.push_back(
            {species, cell(chapter.data.train, "train"), cell(chapter.data.test, "test")});
    }
    chapter.table("by_species", table);
}

// The shared bias and each species' own, on an axis that holds them for any shared bias up to
// `reach` in size.
inline Figure biases_figure(const TrainedModel& model, double reach) {
    const std::size_t count = model.levels.size();
    const Vector own = subrange(model.theta, 1, count + 1);
    const Vector sums = own + Vector(count, model.theta[0]);
    const Range heights = range_of(vector_of(
        {std::min(smallest(sums), 0.0) - reach, std::max(largest(sums), 0.0) + reach}));
    const auto last = static_cast<double>(count);
    Figure figure({"whose bias", {-0.6, last + 0.6}}, {"bias (CP)", heights});
    figure.bars(vector_of({0}), vector_of({model.theta[0]}), 0.6, {"", Ink::grey});
    std::vector<Tick> ticks{{0, "shared"}};
    for (std::size_t s = 0; s < count; ++s) {
        ticks.push_back({static_cast<double>(s + 1), model.levels[s]});
        figure.bars(vector_of({ticks.back().at}), vector_of({own[s]}), 0.6,
                    level_style(model.levels, s).named(""));
    }
    return figure.x_ticks(ticks).points(evenly_spaced(1, last, count), sums,
                                        {"shared + own", Ink::black});
}

} // namespace regress
