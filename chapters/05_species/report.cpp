// Chapter 5's values, tables and figures, and its command line.
#include "species.cpp"

#include <regress/data/lecture.hpp>
#include <regress/data/simulator.hpp>
#include <regress/learning/validation.hpp>
#include <regress/presentation/plots.hpp>

#include <fmt/format.h>

namespace {

constexpr double furthest_bias = 1000;

Design model_named(const std::string& name) {
    return name == "parallel" ? parallel_lines : design_named(name);
}

// The design's first `count` columns, trained.
TrainedModel cut_down(const Design& design, std::size_t count, const Sample& train) {
    const auto fewer = [=](const Sample& sample, const Labels& levels) {
        return first_columns(design(sample, levels), count);
    };
    return train_model(fewer, train);
}

void report_more_data(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Sample& test = chapter.data.test;
    Figure figure = cp_axes(chapter.data).points(train.cp, train.cp_new, train_style());
    chapter.section(fmt::format("Degree {} on few examples and on many",
                                chapter.value("curve.degree", curve_degree)));
    const auto report = [&](const std::string& name, const Sample& rows, const Style& style) {
        const Fit fit = fit_curve(rows);
        const Vector y_hat = each(test.cp, polynomial_curve(fit.theta));
        chapter.say("{} rows: test RMSE {}.", chapter.value(name + ".rows", rows.size()),
                    readable(chapter.errors(name + ".test", test.cp_new, y_hat)));
        if (!fit.dependent.empty()) {
            chapter.say("Those rows settle only {} of its {} parameters.", fit.rank,
                        fit.theta.size());
        }
        figure.curve(polynomial_curve(fit.theta), style);
    };
    const Rows sixth = deal(row_numbers(train.size()), 6)[(train.size() - 1) % 6];
    report("few", pick(train, sixth),
           Style{fmt::format("{} examples", sixth.size()), Ink::orange}.dashed());
    report("many", train, {fmt::format("{} examples", train.size())});
    chapter.draw("more_data", figure);
    chapter.draw("hidden", by_species(cp_axes(chapter.data), train, train.cp));
}

void report_lines(Chapter& chapter, const TrainedModel& lines) {
    const Sample& train = chapter.data.train;
    const Matrix x = lines_longhand(train, lines.levels);
    const std::size_t count = lines.levels.size();
    const double cp = chapter.asked();
    TextTable design{{"species", "δ", "δ times CP"}};
    TextTable table{{"species", "rows", "bias b", "weight w"}};
    double gap = 0;
    for (std::size_t k = 0; k < count; ++k) {
        const std::string& species = lines.levels[k];
        const Rows rows = rows_of(train, species);
        const auto cells_from = [&](std::size_t first) {
            std::string cells;
            for (std::size_t j = first; j < first + count; ++j) {
                cells += fmt::format("{}{}", j == first ? "" : ", ", x(rows[0], j));
            }
            return cells;
        };
        design.push_back({species, cells_from(0), cells_from(count)});
        const std::string key = "lines." + species;
        table.push_back({species, std::to_string(chapter.value(key + ".rows", rows.size())),
                         chapter.quote(key + ".b", lines.theta[k]),
                         chapter.quote(key + ".w", lines.theta[count + k], 3)});
        const Sample members = pick(train, rows);
        gap = std::max(
            gap, norm_inf(lines(members) - predict(line_for(species, train), members.cp)));
    }
    chapter.value("longhand.gap", norm_inf(x - lines.features(train).x));
    chapter.table("design", "A line per species", design);
    chapter.table("lines", table);
    for (std::size_t k = 0; k < count && k < 4; ++k) { // Each call fits afresh.
        const std::string& species = lines.levels[k];
        chapter.say("{}: CP {} becomes {}.", species, cp,
                    chapter.quote("answer." + species, evolve(train, species, cp)));
    }
    chapter.draw("lines", model_figure(chapter.data, lines));
    chapter.section("Indicators against ifs");
    chapter.say("Predictions differ by at most {:.9f}.", chapter.value("ifs.gap", gap));
}

// What holds only for the book's own tables.
void report_eevees_and_seeds(Chapter& chapter, const TrainedModel& lines) {
    const Species& eevee = species_named("Eevee");
    const Stats average{8, 8, 8};
    const double m = level_multiplier(19);
    chapter.value("eevee.cp", combat_power(eevee.base, average, m));
    for (const Form& form : eevee.forms) {
        chapter.value("eevee." + form.name, combat_power(form.base, average, m));
    }
    const auto& [train, test] = chapter.data;
    chapter.value("eevee.test.rows", rows_of(test, "Eevee").size());
    chapter.value("eevee.train.percent", 100 * eevee_share(lines, train));
    chapter.value("eevee.test.percent", 100 * eevee_share(lines, test));

    chapter.section(
        fmt::format("On {} simulated tables", chapter.value("seeds.count", seed_count)));
    for (const auto& [winner, loser] :
         {std::pair("lines", "line"), {"lines", "full"}, {"line", "full"}}) {
        const double percent = percent_won(model_named(winner), model_named(loser), seed_count);
        chapter.say("'{}' beats '{}' on {:.0f}%.", winner, loser,
                    chapter.value(fmt::format("seeds.{}_over_{}", winner, loser), percent));
    }
}

// Returns the model with a column too many, for any shared bias.
std::function<TrainedModel(double)> report_trap(Chapter& chapter) {
    const Labels levels = levels_of(chapter.data.train.species);
    const Features features = lines_and_ones(chapter.data.train, levels);
    const Fit fit = least_squares(features, chapter.data.train.cp_new);
    chapter.section("One column too many");
    chapter.say("{} columns, but the rank is {}.",
                chapter.value("trap.columns", features.terms.size()),
                chapter.value("trap.rank", fit.rank));
    for (const std::size_t i : fit.dependent) {
        chapter.say("Column '{}' is dependent.", features.terms[i].name);
    }
    return [=](double b) {
        return TrainedModel{lines_and_ones, levels,
                            with_shared_bias(fit.theta, levels.size(), b)};
    };
}

// The shared bias and each species' own, on an axis that stays put as the slider moves.
Figure biases_figure(const TrainedModel& model) {
    const double reach = std::max(furthest_bias, std::abs(model.theta[0]));
    const std::size_t count = model.levels.size();
    const Vector sums = subrange(model.theta, 1, count + 1) + Vector(count, model.theta[0]);
    const Range heights = range_of(vector_of(
        {std::min(smallest(sums), 0.0) - reach, std::max(largest(sums), 0.0) + reach}));
    Labels whose = model.levels;
    whose.insert(whose.begin(), "shared");
    Figure figure(labelled_axis("whose bias", whose), {"bias (CP)", heights});
    for (std::size_t k = 0; k <= count; ++k) {
        figure.bars(Vector(1, static_cast<double>(k)), Vector(1, model.theta[k]), 0.6,
                    k == 0 ? Style{"", Ink::grey} : level_style(model.levels, k - 1).named(""));
    }
    return figure.points(evenly_spaced(1, static_cast<double>(count), count), sums,
                         {"shared + own"});
}

void report_models(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const char* after = "CP after evolution";
    chapter.draw("weight", by_species({"weight (kg)", after}, train, train.weight));
    chapter.draw("height", by_species({"height (m)", after}, train, train.height));
    chapter.draw("hp", by_species({"HP before evolution", after}, train, train.hp));
    TextTable table{{"model", "columns", "training RMSE", "test RMSE"}};
    for (const char* name : {"line", "parallel", "lines", "full"}) {
        const TrainedModel model = train_model(model_named(name), train);
        const Errors errors = record_errors(chapter, name, model);
        table.push_back({name, std::to_string(model.theta.size()), readable(errors.train),
                         readable(errors.test)});
    }
    chapter.table("models", "Four models", table);
}

void report_columns(Chapter& chapter, const TrainedModel& full) {
    const Split& data = chapter.data;
    std::vector<double> counts;
    std::vector<Errors> errors;
    // From the biases alone to all.
    for (std::size_t count = full.levels.size(); count <= full.theta.size(); ++count) {
        counts.push_back(static_cast<double>(count));
        const TrainedModel model = cut_down(full_model, count, data.train);
        errors.push_back(record_errors(chapter, fmt::format("columns{}", count), model));
    }
    chapter.draw("errors", errors_figure("columns in use", vector_of(counts), errors));
    chapter.slider("columns", "Columns in use", vector_of(counts), 8, [&](std::size_t count) {
        const TrainedModel model = cut_down(full_model, count, data.train);
        return Frame{model_figure(data, model),
                     fmt::format("{} columns, up to {}: {}", count,
                                 model.features(data.test).terms.back().name,
                                 describe(errors_of(data, model))),
                     fmt::format("--model full --columns {}", count)};
    });
}

void report_errors_by_species(Chapter& chapter, const TrainedModel& model) {
    TextTable table{{"species", "training RMSE", "test RMSE"}};
    for (const std::string& species : model.levels) {
        const auto cell = [&](const Sample& set, const char* name) -> std::string {
            const Sample members = pick(set, rows_of(set, species));
            if (members.size() == 0) {
                return "no rows";
            }
            return chapter.quote(fmt::format("by_species.{}.{}", species, name),
                                 rmse(members.cp_new, model(members)));
        };
        table.push_back(
            {species, cell(chapter.data.train, "train"), cell(chapter.data.test, "test")});
    }
    chapter.table("by_species", table);
}

void play(Chapter& chapter) {
    const Split& data = chapter.data;
    const TrainedModel full = train_model(full_model, data.train);
    const TrainedModel lines = train_model(species_lines, data.train);
    report_more_data(chapter);
    report_lines(chapter, lines);
    const auto trapped = report_trap(chapter);
    const Vector biases = evenly_spaced(-furthest_bias, furthest_bias, 21);
    chapter.slider("trap", "Shared bias b", biases, 400, [&](double b) {
        return Frame{biases_figure(trapped(b)),
                     fmt::format("b = {:g}: {}", b, describe(errors_of(data, trapped(b)))),
                     fmt::format("--shared-bias {:g}", b)};
    });
    report_models(chapter);
    report_columns(chapter, full);
    chapter.section("The full model");
    report_errors_by_species(chapter, full);
    list_parameters(chapter, "full", full);
    if (chapter.source) {
        report_eevees_and_seeds(chapter, lines);
    }
    if (chapter.source == Source::real) {
        compare_with_lecture(
            chapter, "model",
            {{"lines", lines, printed_for_lines}, {"full", full, printed_for_full}});
    }
}

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    knobs.refuse_together("shared-bias", {"model", "columns"});
    const bool trap = knobs.given("shared-bias");
    const TrainedModel model =
        trap ? report_trap(chapter)(knobs.number("shared-bias"))
             : cut_down(model_named(knobs.text("model")), knobs.given_or("columns", SIZE_MAX),
                        chapter.data.train);
    chapter.section("Parameters");
    list_parameters(chapter, "model", model);
    chapter.section("Errors");
    report_errors_by_species(chapter, model);
    chapter.say("{}.", describe(record_errors(chapter, "model", model)));
    chapter.draw(trap ? "biases" : "model",
                 trap ? biases_figure(model) : model_figure(chapter.data, model));
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<Option> knobs{
        choice_option("model", "the design", "full", {"line", "parallel", "lines", "full"}),
        whole_option("columns", "keep at most this many of its columns", "", 1, 1000),
        number_option("shared-bias", "add a column of ones to the lines, with this parameter",
                      "", -1e6, 1e6)};
    const char* summary = "Chapter 5: indicators give each species its own line.";
    return run_chapter(argc, argv,
                       {"species", summary, Columns::all, knobs, play, experiment, 20'000});
}
