// Chapter 8's values, tables and sliders.
#include "bias_variance.cpp"

#include "figures.cpp"

#include "knobs.cpp"

namespace {

void report_rules(Chapter& chapter, const Workers& workers, const Sample& table) {
    const std::vector<Sample> allowed = workers.results(table.size(), [&](std::size_t n) {
        return evolutions_from(species_named(table.species[n]), table.cp[n]);
    });
    int explained = 0;
    int tampered = 0;
    for (std::size_t n = 0; n < table.size(); ++n) {
        const double y = table.cp_new[n];
        explained += explains(allowed[n], table.hp[n], y) ? 1 : 0;
        tampered += explains(allowed[n], table.hp[n], std::round(1.1 * y)) ? 1 : 0;
    }
    chapter.section("The rules");
    chapter.say("They explain {} of the {} rows of {}.",
                chapter.value("rules.explained", explained),
                chapter.value("rules.rows", table.size()), table.origin);
    chapter.say("With every evolved CP raised by a tenth, they explain {}.",
                chapter.value("rules.tampered", tampered));
    const double cp = chapter.asked();
    for (const Species& species : all_species()) {
        if (const Vector y = evolutions_from(species, cp).cp_new; !y.empty()) {
            chapter.say("{} at CP {} becomes {} to {}.", species.name, cp,
                        chapter.value("answer." + species.name + ".low", smallest(y)),
                        chapter.value("answer." + species.name + ".high", largest(y)));
        }
    }
}

void report_sliders(Chapter& chapter, const Simulation& simulation, const TestSet& test) {
    const std::size_t count = chapter.value("slider.worlds", 200U);
    const auto fan = [&](std::size_t degree, std::size_t rows) {
        const Decomposition found = decomposition_of(simulation.worlds(count, rows),
                                                     polynomial_design(degree), 0, test);
        return Frame{fan_figure(test, found.fits),
                     fmt::format("degree {}, {} rows: bias² {}, variance {}", degree, rows,
                                 compact(found.bias2), compact(found.variance)),
                     fmt::format("--degree {} --rows {} --worlds {}", degree, rows, count)};
    };
    chapter.slider("world", "World", evenly_spaced(1, 16, 16), 1, [&](std::size_t number) {
        return world_frame(chapter, simulation, number, 10, 3, 0);
    });
    chapter.slider("degree", "Degree", evenly_spaced(0, 9, 10), 1,
                   [&](std::size_t degree) { return fan(degree, 10); });
    chapter.slider("rows", "Training rows",
                   vector_of({10, 15, 20, 30, 45, 60, 90, 150, 300, 600}), 10,
                   [&](std::size_t rows) { return fan(5, rows); });
}

void report_degrees(Chapter& chapter, const Simulation& simulation, const TestSet& test) {
    const std::vector<Sample> worlds = simulation.worlds(simulation.count, 10);
    const auto all = simulation.workers.results(6, [&](std::size_t degree) {
        return decomposition_of(worlds, polynomial_design(degree), 0, test);
    });
    ErrorTables tables{"degree"};
    for (std::size_t degree = 0; degree < all.size(); ++degree) {
        tables.add(chapter, fmt::format("degree{}", degree), std::to_string(degree),
                   all[degree]);
    }
    chapter.section("Polynomials on ten rows");
    chapter.say("The noise is {}.", compact(all[0].noise));
    chapter.table("degrees", tables.sums);
    chapter.table("tails", tables.tails);
    chapter.draw("degrees", parts_figure("degree", evenly_spaced(0, 5, 6), all));

    const std::size_t wildest = index_norm_inf(all[5].errors);
    chapter.value("wildest.world", wildest + 1);
    chapter.value("wildest.last_cp", largest(worlds[wildest].cp));
    chapter.draw("wildest", world_figure(worlds[wildest], 5));
    const Vector ratios = element_div(all[5].errors, all[3].errors); // 4 is twice the RMSE.
    chapter.value("quintic.twice", 100 * mean(each(ratios, [](double r) { return r >= 4; })));
}

void report_lines(Chapter& chapter, const Simulation& simulation) {
    const Features test = features_of(simulation.test, species_lines);
    const auto errors = simulation.workers.results(simulation.count, [&](std::size_t k) {
        const Fit fit =
            fit_in_each({make_world(simulation.seed, k + 1, 60)}, species_lines, 0)[0];
        return mean_square(simulation.test.cp_new - predict(test, fit.theta));
    });
    chapter.value("lines.rmse", std::sqrt(mean(vector_of(errors))));
}

void report_ridge(Chapter& chapter, const Simulation& simulation, const TestSet& test) {
    const std::vector<Sample> worlds = simulation.worlds(simulation.fewer, 60);
    const Labels typed{"0", "1e0", "1e2", "1e4", "1e6", "1e8", "1e10", "1e12"};
    auto all = simulation.workers.results(typed.size(), [&](std::size_t k) {
        return decomposition_of(worlds, full_model, std::stod(typed[k]), test);
    });
    ErrorTables tables{"λ"};
    for (std::size_t k = 0; k < all.size(); ++k) {
        tables.add(chapter, "lambda" + typed[k], typed[k], all[k]);
    }
    all.erase(all.begin()); // A logarithmic axis has no place for 0.
    const Vector lambdas = powers_of_ten(0, 12, 2);
    const std::size_t best = index_of_smallest(gathered(all, &Decomposition::error));
    chapter.value("ridge.lambda", lambdas[best]);
    chapter.value("ridge.bias2", all[best].bias2);
    chapter.value("ridge.variance", all[best].variance);
    chapter.section("The full model on sixty rows");
    chapter.say("The noise is {}.", compact(all[0].noise));
    for (std::vector<std::string>& cells : tables.sums) {
        cells.erase(cells.end() - 2); // The sum has been checked once.
    }
    chapter.table("lambdas", tables.sums);
    chapter.draw("lambdas", parts_figure({"λ", Scale::log}, lambdas, all));
}

void report_learning(Chapter& chapter, const Simulation& simulation, const TestSet& test) {
    const auto median_errors = [&](const std::vector<Sample>& worlds, std::size_t degree) {
        const Design design = polynomial_design(degree);
        const Features features = features_of(test.rows, design);
        const auto all = simulation.workers.results(worlds.size(), [&](std::size_t k) {
            return errors_in(worlds[k], design, features, test.rows.cp_new);
        });
        const std::string key =
            fmt::format("learning.degree{}.rows{}", degree, worlds[0].size());
        return Errors{chapter.value(key + ".train", median(gathered(all, &Errors::train))),
                      chapter.value(key + ".test", median(gathered(all, &Errors::test)))};
    };
    const Vector sizes = vector_of({15, 30, 60, 120, 240, 480});
    std::vector<Errors> line;
    std::vector<Errors> quintic;
    for (const double rows : sizes) {
        const auto worlds = simulation.worlds(simulation.fewer, static_cast<std::size_t>(rows));
        line.push_back(median_errors(worlds, 1));
        quintic.push_back(median_errors(worlds, 5));
    }
    const double floor = chapter.value("learning.floor", rmse(test.rows.cp_new, test.ideal));
    chapter.draw("learning", learning_figure(sizes, floor, line, quintic));
}

void report_floor(Chapter& chapter, const Workers& workers,
                  const std::vector<Possibility>& outcomes) {
    const Labels keys{"cp", "species", "hp", "form"};
    const Labels seen{"CP", "+ species", "+ HP", "+ new form"};
    const std::vector<Vector> all = workers.results(keys.size(), [&](std::size_t i) {
        return noise_by_species(outcomes, static_cast<Sees>(i));
    });
    TextTable rows{{"model sees", "noise", "as RMSE", "Eevees' share"}};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Vector& noise = all[i];
        const double of_eevees = noise[noise.size() - 1];
        const auto cell = [&](const std::string& name, double value) {
            return fixed(chapter.value("floor." + keys[i] + name, value));
        };
        rows.push_back({seen[i], cell(".noise", sum(noise)),
                        cell(".rmse", std::sqrt(sum(noise))),
                        cell(".eevee_percent", 100 * of_eevees / sum(noise)) + "%"});
    }
    chapter.table("floor", "The noise floor", rows);
}

void report_replay(Chapter& chapter, const Simulation& simulation) {
    const std::size_t count = chapter.value("fewer_worlds", simulation.fewer);
    const auto all = simulation.workers.results(count, [&](std::size_t k) {
        Generator generator = generator_of(simulation.seed, k + 1);
        return compare(lecture_split(simulate_table(generator)));
    });
    const Vector ratios = gathered(all, [](const Comparison& c) { return c.full / c.lines; });
    const Vector rescued = gathered(all, [](const Comparison& c) {
        return c.full / c.lines >= 2 && c.ridge <= c.full / 2;
    });
    // Errors below this are only rounding, so that two perfect fits tie.
    const double least = std::max(1e-9 * norm_inf(chapter.data.test.cp_new), 1e-100);
    const Comparison own = compare(chapter.data);
    const double ours =
        chapter.value("ours.ratio", std::max(own.full, least) / std::max(own.lines, least));
    const std::string table = chapter.source ? "our table" : "your table";
    chapter.section("Replaying the comparison");
    chapter.say("On {} the full model's test RMSE is {} times that of the lines.", table,
                readable(ours, 2));
    chapter.say("In {} simulated worlds of Pokémon:", count);
    const auto report = [&](const std::string& key, const Vector& holds,
                            const std::string& claim) {
        chapter.say("{:3.0f}%: {}.", chapter.value("replay." + key, 100 * mean(holds)), claim);
    };
    const auto at_least = [&](double limit) {
        return each(ratios, [&](double ratio) { return ratio >= limit; });
    };
    report("worse", at_least(1), "the full model is worse than the lines");
    report("twice", at_least(2), "it is at least twice as bad");
    report("rescued", rescued,
           fmt::format("it is, and lambda = {:g} halves its error",
                       chapter.value("replay.lambda", lecture_lambda)));
    report("as_ours", at_least(ours),
           (ours > 1 ? "it is as far behind as on " : "it does no better than on ") + table);
    chapter.draw("replay", ratios_figure(ratios, ours, table));
}

void play(Chapter& chapter) {
    train_model(full_model, chapter.data.train); // Refuses too few rows before the long work.
    const Simulation simulation{chapter.knobs};
    if (!chapter.source) {
        chapter.say(
            "Bias and variance need many worlds, so only the replay can use your table.");
        report_replay(chapter, simulation);
        return;
    }
    chapter.say("Only the rules and the replay use that table. All else is simulated.");
    report_rules(chapter, simulation.workers, whole_table(*chapter.source));
    const std::vector<Possibility> outcomes = all_possibilities();
    chapter.value("outcomes", outcomes.size());
    chapter.value("worlds", simulation.count);
    chapter.value("test_rows", simulation.test.size());
    const TestSet by_cp{simulation.test, ideals_of(simulation.test, outcomes, Sees::cp)};
    const TestSet by_all{simulation.test, ideals_of(simulation.test, outcomes, Sees::hp)};
    chapter.draw("ideal", ideal_figure(by_cp));
    report_sliders(chapter, simulation, by_cp);
    report_degrees(chapter, simulation, by_cp);
    report_lines(chapter, simulation);
    report_ridge(chapter, simulation, by_all);
    report_learning(chapter, simulation, by_cp);
    report_floor(chapter, simulation.workers, outcomes);
    chapter.draw("eevee", eevee_figure(by_all));
    report_replay(chapter, simulation);
}

void obey_knobs(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    if (!chapter.source && (!knobs.given("whole") || knobs.given("test-rows"))) {
        throw UsageError(
            "these knobs are for simulated worlds, which use no table of yours: with "
            "--train or --test give no knob, or --whole with --worlds, --seed or --threads");
    }
    knobs.refuse_together("whole", {"model", "degree", "lambda", "rows", "world"});
    (knobs.given("whole") ? play : experiment)(chapter);
}

} // namespace

int main(int argc, char** argv) {
    return run_chapter(
        argc, argv,
        {"bias-variance",
         "Chapter 8: test error split into noise, bias and variance, in simulated worlds.\n"
         "A table of yours gets only the replay, which compares it with those worlds.",
         Columns::all, all_knobs(), play, obey_knobs});
}
