// Chapter 11's values, tables and sliders.
#include "inference.cpp"

#include "figures.cpp"

#include "knobs.cpp"

namespace {

// Names a percentage, and writes it for a table.
std::string percent(Chapter& chapter, const std::string& key, double value) {
    return fixed(chapter.value(key, value), 0) + "%";
}

void add_sliders(Chapter& chapter) {
    const Vector sizes = vector_of({5, 10, 20, 40, 80, 160, 320});
    chapter.slider("intervals", "Rows", sizes, usual_rows,
                   [&](std::size_t rows) { return try_intervals(chapter, "frame", rows); });
    chapter.slider("bands", "Rows", sizes, usual_rows,
                   [&](std::size_t rows) { return try_bands(chapter, rows); });
    chapter.slider("p", "True slope", vector_of({0, 0.1, 0.2, 0.3, 0.5, 0.75, 1}), 0,
                   [&](double w) { return try_p_values(chapter, "frame", usual_rows, w); });
    chapter.slider("collinear", "Correlation", vector_of({-0.95, 0, 0.5, 0.8, 0.95, 0.99}),
                   0.95, [&](double rho) { return try_collinear(chapter, usual_rows, rho); });
    chapter.slider("outlier", "The bad row's x", vector_of({0, 1, 2, 3, 4, 6, 8, 10}), 6,
                   [&](double x) { return try_outlier(chapter, "frame", usual_rows, x); });
}

void report_three_points(Chapter& chapter) {
    const Features line = polynomial("x", vector_of({1, 2, 3}), 1);
    chapter.draw("plane", plane_figure(line, vector_of({2, 1, 6})));
    TextTable table{{"noise", "truth", "constant", "line"}};
    const auto add_row = [&](const std::string& name, const Vector& losses) {
        table.push_back({name, fixed(losses[0], 2), fixed(losses[1], 2), fixed(losses[2], 2)});
    };
    Vector average(3, 0.0);
    for (const double second : {1, -1}) {
        for (const double third : {1, -1}) {
            const Vector noise = vector_of({1, second, third});
            const auto loss = [](const Vector& r) { return inner_prod(r, r); };
            const Vector losses = vector_of({loss(noise), loss(unexplained(ones(3), noise)),
                                             loss(unexplained(line, noise))});
            add_row(fmt::format("+1 {:+} {:+}", second, third), losses);
            average += losses / 4;
        }
    }
    add_row("average", average);
    for (std::size_t p = 0; p < average.size(); ++p) {
        chapter.value(fmt::format("coins.loss{}", p), average[p]);
    }
    chapter.table("coins", "The loss, when the targets are pure noise", table);
}

void report_t(Chapter& chapter) {
    const std::size_t few = chapter.value("few.rows", 4U);
    TextTable table{{"rows", "t*", "held by 1.96", "held by t*"}};
    for (const std::size_t rows : {few, 2 * few, usual_rows, 5 * usual_rows}) {
        const std::vector<Estimate> slopes = slopes_in(tidy_worlds(rows));
        const Vector t = gathered(slopes, [](const Estimate& slope) {
            return (slope.value - true_slope) / slope.standard_error;
        });
        const Vector sizes = each(t, [](double value) { return std::abs(value); });
        const std::string key = fmt::format("rows{}.", rows);
        table.push_back({fmt::to_string(rows),
                         fixed(t_critical(slopes[0].degrees_of_freedom), 2),
                         percent(chapter, key + "gaussian", percent_below(1.96, sizes)),
                         percent(chapter, key + "coverage", coverage(slopes, true_slope))});
        if (rows == few) {
            chapter.draw("t", t_figure(t));
        }
    }
    chapter.table("t", "How often the interval holds the true slope", table);
}

void report_first_world(Chapter& chapter, const Estimate& slope) {
    chapter.value("first.t_star", t_critical(slope.degrees_of_freedom));
    chapter.value("first.t", slope.value / slope.standard_error);
    chapter.say("The first has the slope {:.2f} ({:.2f} to {:.2f}), SE {:.2f}, p = {:.3f}.",
                chapter.value("first.slope", slope.value),
                chapter.value("first.low", interval_of(slope).low),
                chapter.value("first.high", interval_of(slope).high),
                chapter.value("first.se", slope.standard_error),
                chapter.value("first.p", p_value(slope)));
}

void report_tidy_worlds(Chapter& chapter) {
    chapter.value("true.bias", true_bias);
    chapter.value("true.slope", true_slope);
    chapter.value("outlier.drop", outlier_drop);
    const std::size_t rows = chapter.value("usual.rows", usual_rows);
    const std::vector<Estimate> slopes = slopes_in(tidy_worlds(rows));
    const double power = percent_below(0.05, gathered(slopes, p_value));
    chapter.value("false.share", 100 * 45 / (45 + chapter.value("usual.significant", power)));
    chapter.section(fmt::format("In {} tidy worlds", chapter.value("worlds", world_count)));
    report_first_world(chapter, slopes[0]);
    for (const Frame& frame :
         {try_intervals(chapter, "usual", rows), try_p_values(chapter, "null", rows, 0),
          try_bands(chapter, rows), try_collinear(chapter, rows, 0.99),
          try_outlier(chapter, "near", rows, 0), try_outlier(chapter, "far", rows, 6)}) {
        chapter.say("{}", frame.numbers);
    }
    chapter.show("chosen", try_chosen(chapter, rows, usual_tries));
}

// The coverage of the slope's classical or robust interval, with inputs that rise evenly.
double coverage_with(Noise kind, std::size_t rows, decltype(classical) estimate) {
    const Vector x = evenly_spaced(-2, 2, rows);
    const Features line = polynomial("x", x, 1);
    const Vector a = multipliers(line, 1);
    const Vector truth = predict(Line{true_bias, true_slope}, x);
    Generator generator(1);
    std::vector<Estimate> slopes(world_count);
    for (Estimate& slope : slopes) {
        slope = estimate(line, truth + noise_at(x, kind, generator), a);
    }
    return coverage(slopes, true_slope);
}

void report_assumptions(Chapter& chapter) {
    chapter.value("noise.memory", noise_memory);
    const std::size_t many = chapter.value("noise.many", 10 * usual_rows);
    TextTable table{
        {"noise", fmt::format("{} rows", usual_rows), fmt::format("{} rows", many)}};
    for (const auto& [name, kind] : {std::pair{"tidy", Noise::tidy},
                                     {"skewed", Noise::skewed},
                                     {"uneven", Noise::uneven},
                                     {"dependent", Noise::dependent}}) {
        const std::string key = fmt::format("noise.{}.", name);
        table.push_back(
            {name, percent(chapter, key + "few", coverage_with(kind, usual_rows, classical)),
             percent(chapter, key + "many", coverage_with(kind, many, classical))});
        chapter.value(key + "robust", coverage_with(kind, many, robust));
    }
    chapter.table("assumptions", "The coverage of the slope's classical 95% interval", table);
}

void report_ratios(Chapter& chapter, const Sample& table) {
    const Labels levels = levels_of(table.species);
    const Features features = species_ratios(table, levels);
    const Vector& y = table.cp_new;
    chapter.value("ratios.rows", table.size());
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Vector cp = column(features.x, i);
        if (std::count_if(cp.begin(), cp.end(), [](double x) { return x != 0; }) < 2) {
            throw Error(fmt::format(
                "{}: too few rows of \"{}\": a robust error needs two whose cp is not 0",
                table.origin, levels[i]));
        }
    }
    TextTable errors{{"species", "ratio", "classical SE", "robust SE"}};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Vector a = multipliers(features, i);
        const std::string key = "ratios." + levels[i];
        errors.push_back(
            {levels[i], chapter.quote(key, inner_prod(a, y), 3),
             chapter.quote(key + ".classical", classical(features, y, a).standard_error, 4),
             chapter.quote(key + ".robust", robust(features, y, a).standard_error, 4)});
    }
    chapter.table("errors", fmt::format("A ratio for each species, from {} rows", table.size()),
                  errors);
    chapter.draw("residuals", residuals_figure(table, features));
}

void report_coverage(Chapter& chapter, const std::vector<Sample>& tables) {
    TextTable table{{"species", "rows", "classical holds", "robust holds"}};
    for (std::size_t i = 0; i < all_species().size(); ++i) {
        const Species& species = all_species()[i];
        const Ratios ratios = ratios_in(tables, i);
        const double truth = true_ratio(species);
        const std::string key = "game." + species.name;
        table.push_back(
            {species.name, fmt::to_string(species.rows),
             percent(chapter, key + ".classical", coverage(ratios.classical, truth)),
             percent(chapter, key + ".robust", coverage(ratios.robust, truth))});
    }
    chapter.table("coverage", "How often the interval holds the true ratio, in the game",
                  table);
    const auto t_star = [](std::size_t rows, std::size_t coefficients) {
        return t_critical(static_cast<double>(rows - coefficients));
    };
    chapter.value("t_star.table", t_star(tables[0].size(), all_species().size()));
    chapter.value("t_star.eevees", t_star(species_named("Eevee").rows, 1));
    for (const std::size_t rows : {4U, 32U}) {
        chapter.say(
            "{} Eevees alone: {}.", rows,
            percent(chapter, fmt::format("eevees{}.coverage", rows), eevee_coverage(rows)));
    }
}

void report_f_test(Chapter& chapter, const std::vector<Sample>& tables) {
    const std::vector<World> worlds = tidy_worlds(usual_rows);
    Generator generator(2);
    Vector tidy(world_count);
    Vector game(world_count);
    for (std::size_t k = 0; k < world_count; ++k) {
        tidy[k] = f_test(worlds[k].line, polynomial("x", worlds[k].x, 3), worlds[k].y);
        Sample random = tables[k];
        random.cp = gaussian(random.size(), generator);
        const Labels levels = levels_of(random.species);
        const Features ratios = species_ratios(tables[k], levels);
        game[k] = f_test(ratios, ratios | species_ratios(random, levels), tables[k].cp_new);
    }
    chapter.section("Type I errors of the F test");
    chapter.say("{} in tidy worlds, and {} in the game.",
                percent(chapter, "f.tidy", percent_below(0.05, tidy)),
                percent(chapter, "f.game", percent_below(0.05, game)));
}

void report_cause(Chapter& chapter) {
    const Vector sizes = vector_of({10, 20, 50, 150});
    const auto coverages = [&](const std::string& name, double correlation) {
        return each(sizes, [&](double rows) {
            const auto effects = berry_effects(static_cast<std::size_t>(rows), correlation);
            return chapter.value(fmt::format("cause.{}{}", name, rows), coverage(effects, 0));
        });
    };
    const Vector observed =
        coverages("observed", chapter.value("cause.correlation", berry_correlation));
    chapter.draw("cause",
                 Figure("rows", {"intervals that hold 0 (%)", {-5, 105}})
                     .joined_points(sizes, observed, test_style().named("fed by trainers"))
                     .joined_points(sizes, coverages("randomised", 0),
                                    train_style().named("fed by lot")));
}

void report_answer(Chapter& chapter, const Sample& all, const std::vector<Sample>& tables) {
    const double cp = chapter.asked();
    chapter.value("answer.smallest_cp", smallest_cp);
    chapter.value("answer.catches", new_catches);
    TextTable table{{"species", "becomes", "95% interval", "holds"}};
    for (const Species& species : all_species()) {
        const Estimate answer = evolved(all, species.name, cp);
        const Interval interval = interval_of(answer);
        const std::string key = "answer." + species.name;
        chapter.value(key + ".largest_cp", largest(pick(all.cp, rows_of(all, species.name))));
        table.push_back(
            {species.name, chapter.quote(key, answer.value, 0),
             chapter.quote(key + ".low", interval.low, 0) + " to " +
                 chapter.quote(key + ".high", interval.high, 0),
             percent(chapter, key + ".coverage", evolved_coverage(tables, species))});
    }
    chapter.table("answer", fmt::format("What CP {} becomes", cp), table);
}

void play(Chapter& chapter) {
    if (!chapter.source) { // Nobody knows the truth behind a reader's table.
        report_ratios(chapter, chapter.data.train);
        chapter.say("These use the training rows alone. regress-fit takes any formula.");
        return;
    }
    const Sample all = whole_table(*chapter.source);
    const std::vector<Sample> tables = game_worlds();
    add_sliders(chapter);
    report_three_points(chapter);
    report_tidy_worlds(chapter);
    report_t(chapter);
    report_assumptions(chapter);
    report_ratios(chapter, all);
    report_answer(chapter, all, tables);
    report_coverage(chapter, tables);
    report_f_test(chapter, tables);
    report_cause(chapter);
}

} // namespace

int main(int argc, char** argv) {
    return run_chapter(
        argc, argv,
        {"inference",
         "Chapter 11: intervals and p-values, and how often they keep their promises.",
         Columns::all, all_knobs(), play, experiment, 2'000});
}
