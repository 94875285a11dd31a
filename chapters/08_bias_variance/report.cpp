// Chapter 8's values, tables and sliders.
#include "bias_variance.cpp"

#include "figures.cpp"

#include "knobs.cpp"

namespace {

void report_rules(Chapter& chapter, const Sample& table) {
    int explained = 0;
    int tampered = 0;
    for (std::size_t n = 0; n < table.size(); ++n) {
        const Sample allowed = evolutions_from(species_named(table.species[n]), table.cp[n]);
        const double y = table.cp_new[n];
        explained += explains(allowed, table.hp[n], y) ? 1 : 0;
        tampered += explains(allowed, table.hp[n], std::round(1.1 * y)) ? 1 : 0;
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

// The polynomials of degrees 1 to 5, each in all these worlds.
std::vector<Decomposition> by_degree(const Simulation& simulation,
                                     const std::vector<Sample>& worlds, const TestSet& test) {
    return simulation.workers.results(5, [&](std::size_t k) {
        return decomposition_of(worlds, polynomial_design(k + 1), 0, test);
    });
}

ErrorTables tables_by_degree(Chapter& chapter, const std::string& prefix,
                             const std::vector<Decomposition>& all) {
    ErrorTables tables{"degree"};
    for (std::size_t k = 0; k < all.size(); ++k) {
        tables.add(chapter, fmt::format("{}degree{}", prefix, k + 1), std::to_string(k + 1),
                   all[k]);
    }
    return tables;
}

void report_degrees(Chapter& chapter, const Simulation& simulation,
                    const std::vector<Sample>& worlds, const TestSet& test) {
    const std::vector<Decomposition> all = by_degree(simulation, worlds, test);
    chapter.section("Polynomials on sixty rows");
    chapter.say("The noise is {}.", compact(all[0].noise));
    chapter.table("degrees", tables_by_degree(chapter, "", all).sums);
    chapter.draw("degrees", parts_figure(labelled_axis("degree", {"1", "2", "3", "4", "5"}),
                                         evenly_spaced(0, 4, 5), all));
    chapter.slider("degree", "Degree", evenly_spaced(1, 5, 5), 1, [&](std::size_t degree) {
        const Decomposition& found = all[degree - 1];
        return Frame{fan_figure(test, found.fits),
                     fmt::format("degree {}: bias² {}, variance {}", degree,
                                 compact(found.bias2), compact(found.variance)),
                     fmt::format("--degree {} --rows 60", degree)};
    });
}

void report_sliders(Chapter& chapter, const Simulation& simulation, const TestSet& test) {
    chapter.slider("world", "World", evenly_spaced(1, 16, 16), 1, [&](std::size_t number) {
        return world_frame(chapter, simulation, number, 10, 3, 0);
    });
    const Vector sizes = vector_of({20, 30, 45, 60, 90, 150, 300, 600});
    chapter.slider("rows", "Training rows", sizes, 20, [&](std::size_t rows) {
        const std::size_t count = 200;
        const Decomposition found =
            decomposition_of(simulation.worlds(count, rows), polynomial_design(5), 0, test);
        return Frame{fan_figure(test, found.fits),
                     fmt::format("{} rows: variance {} over {} worlds", rows,
                                 compact(found.variance), count),
                     fmt::format("--degree 5 --rows {} --worlds {}", rows, count)};
    });
}

void report_wild_worlds(Chapter& chapter, const Simulation& simulation, const TestSet& test) {
    const std::vector<Sample> worlds = simulation.worlds(simulation.count, 10);
    const std::vector<Decomposition> all = by_degree(simulation, worlds, test);
    chapter.table("tails", "Polynomials on ten rows",
                  tables_by_degree(chapter, "ten.", all).tails);

    const Vector& cubic = all[2].errors;
    const Vector& quintic = all[4].errors;
    const std::size_t wildest = index_norm_inf(quintic);
    chapter.value("wildest.world", wildest + 1);
    chapter.value("wildest.last_cp", largest(worlds[wildest].cp));
    chapter.draw("wildest", world_figure(worlds[wildest], 5));
    const Vector ratios = element_div(quintic, cubic); // 4 is twice the RMSE.
    chapter.value("quintic.twice", 100 * mean(each(ratios, [](double r) { return r >= 4; })));
}

void report_lines(Chapter& chapter, const std::vector<Sample>& worlds, const TestSet& test) {
    const Decomposition found = decomposition_of(worlds, species_lines, 0, test);
    chapter.value("lines.rmse", std::sqrt(found.error()));
}

void report_ridge(Chapter& chapter, const Simulation& simulation, const TestSet& test) {
    const std::vector<Sample> worlds = simulation.worlds(simulation.fewer, 60);
    const Labels typed{"0", "1e0", "1e2", "1e4", "1e6", "1e8", "1e10"};
    auto all = simulation.workers.results(typed.size(), [&](std::size_t k) {
        return decomposition_of(worlds, full_model, std::stod(typed[k]), test);
    });
    ErrorTables tables{"λ"};
    for (std::size_t k = 0; k < all.size(); ++k) {
        tables.add(chapter, "lambda" + typed[k], typed[k], all[k]);
    }
    all.erase(all.begin()); // With no penalty, wild worlds leave nothing that can be measured.
    tables.sums.erase(tables.sums.begin() + 1);
    const Vector lambdas = powers_of_ten(0, 10, 2);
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
    const double floor = chapter.value("learning.floor", rmse(test.rows.cp_new, test.y_star));
    chapter.draw("learning", learning_figure(sizes, floor, line, quintic));
}

// The Bayes error, as the part that each species adds to it.
Vector noise_by_species(const std::vector<Possibility>& all, FeatureSet set) {
    const auto groups = groups_of(all, set);
    Vector noise(all_species().size(), 0.0);
    for (const Possibility& p : all) {
        const double deviation =
            p.cp_new - groups.at(feature_values(p, set)).conditional_mean();
        noise[p.species] += p.chance * deviation * deviation;
    }
    return noise;
}

void report_floor(Chapter& chapter, const Workers& workers,
                  const std::vector<Possibility>& outcomes) {
    const Labels keys{"cp", "species", "hp", "form"};
    const Labels seen{"CP", "+ species", "+ HP", "+ new form"};
    const std::vector<Vector> all = workers.results(keys.size(), [&](std::size_t i) {
        return noise_by_species(outcomes, static_cast<FeatureSet>(i));
    });
    TextTable rows{{"features", "Bayes error", "as RMSE", "Eevees' share"}};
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
    report_rules(chapter, whole_table(*chapter.source));
    const std::vector<Possibility> outcomes = all_possibilities();
    chapter.value("outcomes", outcomes.size());
    chapter.value("worlds", simulation.count);
    chapter.value("test_rows", simulation.test.size());
    const TestSet by_cp = test_set(simulation.test, outcomes, FeatureSet::cp);
    const TestSet by_all = test_set(simulation.test, outcomes, FeatureSet::with_hp);
    chapter.draw("conditional_mean", conditional_mean_figure(by_cp));
    report_sliders(chapter, simulation, by_cp);
    const std::vector<Sample> worlds = simulation.worlds(simulation.count, 60);
    report_degrees(chapter, simulation, worlds, by_cp);
    report_lines(chapter, worlds, by_all);
    report_ridge(chapter, simulation, by_all);
    report_learning(chapter, simulation, by_cp);
    report_floor(chapter, simulation.workers, outcomes);
    chapter.draw("eevee", eevee_figure(by_all));
    report_wild_worlds(chapter, simulation, by_cp);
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
