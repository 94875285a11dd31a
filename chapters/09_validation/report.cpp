// Chapter 9's values, tables and sliders.
#include "validation.cpp"

#include "figures.cpp"

#include "knobs.cpp"

#include <regress/support/workers.hpp>

namespace {

constexpr std::uint32_t deals = 40; // How often each method is tried, with a new shuffle.

// The full model with each power of ten from 1 to 10^12 as its penalty.
std::vector<Candidate> ridge_candidates() {
    std::vector<Candidate> all;
    for (const double lambda : powers_of_ten(0, 12)) {
        all.push_back({fmt::format("lambda1e{}", all.size()), full_model, lambda});
    }
    return all;
}

Vector test_residuals(const Candidate& candidate, const Split& data) {
    return data.test.cp_new -
           train_model(candidate.design, data.train, candidate.lambda)(data.test);
}

// Tabulates and draws the candidates' leave-one-out scores, and returns the best.
Candidate report_choice(Chapter& chapter, const std::string& what, const Sample& train,
                        const std::vector<Candidate>& candidates) {
    Candidate best = choose(candidates, train);
    const Vector winner = required(validate(best, train), train);
    const std::string heading = what == "lambda" ? "λ, as a power of ten" : what;
    TextTable table{{heading, "RMSE", "error bar", "paired t"}};
    Labels labels;
    std::vector<Vector> scored;
    for (const Candidate& candidate : candidates) {
        const std::string& name = candidate.name;
        const std::string label = what == "model" ? name : name.substr(name.rfind('e') + 1);
        const std::string key = name + ".loo";
        if (const HeldOut e = validate(candidate, train)) {
            table.push_back(
                {label, score_cell(chapter, key, e),
                 interval_cell(chapter, key, error_bar(*e), 0),
                 fixed(chapter.value(key + ".paired_t", paired_lead(winner, *e)), 2)});
            labels.push_back(label);
            scored.push_back(*e);
        } else {
            table.push_back({label, "singular", "", ""});
        }
    }
    chapter.table(what + "s", "Choosing the " + what + " by leave-one-out", table);
    chapter.draw(what + "s", bars_figure(labelled_axis(heading, labels), scored));
    return best;
}

void report_polynomials(Chapter& chapter) {
    const Sample pairs = pairs_of(chapter);
    train_model(single_line, pairs); // Refuses rows that cannot even settle a line.
    const std::size_t shown = std::min<std::size_t>(pairs.size(), 10);
    chapter.slider(
        "left_out", "Row left out", evenly_spaced(1, static_cast<double>(shown), shown), 10,
        [&](std::size_t row) { return left_out_frame(chapter, pairs, 3, 0, row - 1); });
    const std::vector<Rows> single_rows = deal(row_numbers(pairs.size()), pairs.size());
    TextTable table{{"degree", "refitting", "shortcut", "least 1 − h"}};
    std::vector<Candidate> candidates;
    for (std::size_t degree = 1; degree <= 5; ++degree) {
        const std::string key = candidates.emplace_back(polynomial_candidate(degree)).name;
        const Features features = polynomial("cp", pairs.cp, degree);
        if (const HeldOut e = leave_one_out(features, pairs.cp_new)) {
            const Vector h = leverages(features);
            chapter.value(key + ".leverage_sum", sum(h));
            table.push_back(
                {std::to_string(degree),
                 score_cell(chapter, key + ".refitted",
                            cross_validate(features, pairs.cp_new, single_rows), 2),
                 score_cell(chapter, key + ".formula", e, 2),
                 fmt::format("{:.2g}", chapter.value(key + ".room", 1 - largest(h)))});
        }
    }
    chapter.table("shortcut", "Leave-one-out RMSE, twice", table);
    report_choice(chapter, "degree", pairs, candidates);
}

// The fresh rows of one world are the test rows of the next. So the same rows serve on both
// sides, and their luck cancels.
void report_optimism(Chapter& chapter, const std::vector<Split>& worlds) {
    std::vector<Candidate> candidates = ridge_candidates();
    candidates.insert(candidates.end(), {named("lines"), named("ratios"), named("line")});
    std::reverse(candidates.begin(), candidates.end());
    const std::vector<Scores> all = Workers().results(worlds.size(), [&](std::size_t w) {
        return try_all(candidates, worlds[w], worlds[(w + 1) % worlds.size()].test);
    });
    const std::size_t most = chapter.value("optimism.candidates", candidates.size());
    Vector promised(most);
    Vector delivered(most);
    for (std::size_t k = 0; k < most; ++k) {
        Scores winners{Vector(all.size()), Vector(all.size())};
        for (std::size_t w = 0; w < all.size(); ++w) {
            const std::size_t winner = winner_of(all[w], k + 1);
            winners.test[w] = all[w].test[winner];
            winners.fresh[w] = all[w].fresh[winner];
        }
        const std::string key = k + 1 == most ? "optimism" : fmt::format("optimism{}", k + 1);
        promised[k] = chapter.value(key + ".promised", std::sqrt(mean(winners.test)));
        delivered[k] = chapter.value(key + ".delivered", std::sqrt(mean(winners.fresh)));
    }
    chapter.section("Choosing on the test set, in simulated worlds");
    chapter.say("The best of {} promises {:.1f} and delivers {:.1f}.", most, promised[most - 1],
                delivered[most - 1]);
    chapter.draw("optimism", optimism_figure(promised, delivered));
}

// Reports the RMSE that a method gives after each shuffle. There are none if a fit is singular.
Vector over_deals(Chapter& chapter, const std::string& key, const std::string& name,
                  const std::function<HeldOut(std::uint32_t seed)>& method) {
    Vector scores(chapter.value("deals", deals));
    for (std::uint32_t seed = 1; seed <= deals; ++seed) {
        const HeldOut e = method(seed);
        if (!e) {
            chapter.say("{}: no score, because some fits are singular.", name);
            return {};
        }
        scores[seed - 1] = root_mean_square(*e);
    }
    chapter.say("{}: from {}, and {} on average.", name,
                interval_cell(chapter, key, {smallest(scores), largest(scores)}),
                chapter.quote(key + ".mean", mean(scores)));
    return scores;
}

void report_methods(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Features line = single_line(train, {});
    const Vector& y = train.cp_new;
    chapter.section("One line's RMSE, after many shuffles");
    Labels names;
    std::vector<Vector> columns;
    const auto report = [&](const std::string& name, const auto& method) {
        names.push_back(name);
        const std::string key = "method." + name.substr(0, name.find('-'));
        columns.push_back(over_deals(chapter, key, name, method));
    };
    report("hold-out",
           [&](auto seed) { return hold_out(line, y, random_folds(y.size(), 5, seed)[0]); });
    for (const std::size_t k : {2U, 5U, 10U}) {
        report(fmt::format("{}-fold", k), [&](auto seed) {
            return cross_validate(line, y, random_folds(y.size(), k, seed));
        });
    }
    report("leave-one-out", [&](auto) { return leave_one_out(line, y); });
    chapter.draw("methods", scatter_figure(names, columns));
    chapter.slider("folds", "Folds k", evenly_spaced(2, 12, 11), 5, [&](std::size_t k) {
        const std::vector<Rows> folds = random_folds(y.size(), k, 1);
        const std::string score = score_cell(chapter, "frame", cross_validate(line, y, folds));
        return Frame{folds_figure(train, folds), fmt::format("{} folds: RMSE {}", k, score),
                     fmt::format("--model line --folds {} --freely", k)};
    });
}

void report_pessimism(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Features lines = species_lines(train, levels_of(train.species));
    chapter.section("A line per species, after those shuffles");
    for (const std::size_t k : {2U, 5U}) {
        const auto method = [&](std::uint32_t seed) {
            return cross_validate(lines, train.cp_new, stratified_folds(train, k, seed));
        };
        over_deals(chapter, fmt::format("lines.folds{}", k),
                   fmt::format("{} stratified folds", k), method);
    }
}

void report_leak(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Features full = full_model(train, levels_of(train.species));
    const std::vector<Rows> folds = stratified_folds(train, 5, 1);
    const auto sealed = [&](double lambda) -> HeldOut {
        std::vector<double> all;
        for (const Rows& fold : folds) {
            const HeldOut e = hold_out_scaled(full, train.cp_new, fold, lambda);
            if (!e) {
                return std::nullopt;
            }
            all.insert(all.end(), e->begin(), e->end());
        }
        return vector_of(all);
    };
    TextTable table{{"λ", "scaled each round", "scaled once"}};
    for (const double lambda : {0.0, 0.01, 0.1, 1.0, 10.0}) {
        const HeldOut leaky =
            cross_validate(scaled(full, scaling_of(full)), train.cp_new, folds, lambda);
        const std::string price = fmt::format("{:g}", lambda);
        table.push_back({price, score_cell(chapter, "sealed.lambda" + price, sealed(lambda)),
                         score_cell(chapter, "leaky.lambda" + price, leaky)});
    }
    chapter.table("leak", "A leak through scaling", table);
}

// Names the mean residual of each species, and its percentage of the squared error.
void name_by_species(Chapter& chapter, const std::string& key, const Sample& sample,
                     const Vector& e) {
    for (const std::string& species : levels_of(sample.species)) {
        const Vector own = pick(e, rows_of(sample, species));
        chapter.value(fmt::format("{}.{}.share", key, species),
                      100 * inner_prod(own, own) / size_or_one(inner_prod(e, e)));
        chapter.value(fmt::format("{}.{}.mean", key, species), mean(own));
    }
}

Vector report_residuals(Chapter& chapter, const std::string& name) {
    const Sample& train = chapter.data.train;
    Vector e = required(validate(named(name), train), train);
    name_by_species(chapter, name + ".loo", train, e);
    chapter.draw(name + "_residuals", residual_figure(train, e));
    return e;
}

// Each species' ratio, its interval and its answer. `e` are the ratios' held-out residuals.
void report_ratios(Chapter& chapter, const Vector& e) {
    const Sample& train = chapter.data.train;
    const double cp = chapter.asked();
    Generator generator(1);
    TextTable intervals{{"species", "rows", "ratio", "95% interval"}};
    TextTable answers{{"species", "becomes", "typical error"}};
    for (const std::string& species : levels_of(train.species)) {
        const Rows rows = rows_of(train, species);
        const Vector x = pick(train.cp, rows);
        const Vector y = pick(train.cp_new, rows);
        const std::string key = "ratio." + species;
        const double ratio = chapter.value(key, best_ratio(x, y));
        const bool has_zero = std::count(x.begin(), x.end(), 0.0) > 0;
        intervals.push_back(
            {species, std::to_string(chapter.value(key + ".rows", rows.size())),
             readable(ratio, 3),
             has_zero ? "none: a cp is 0" // A resample of such rows alone has no ratio.
                      : interval_cell(chapter, key, bootstrap_interval(x, y, generator), 3)});
        const std::string answer = "answer." + species;
        const double error = typical_error(cp, x, pick(e, rows));
        answers.push_back({species, chapter.quote(answer, ratio * cp, 0),
                           chapter.quote(answer + ".error", error)});
    }
    chapter.table("intervals", "Bootstrap intervals", intervals);
    chapter.table("answer", fmt::format("What the ratios predict at CP {}", cp), answers);
}

void report_coverage(Chapter& chapter) {
    chapter.section("How often the interval holds the Eevees' true ratio");
    for (const std::size_t rows : {4U, 32U}) {
        Generator generator(1);
        const double percent = 100 * coverage(species_named("Eevee"), rows, generator);
        chapter.say("With {} Eevees: in {:.0f}% of {} simulated worlds.", rows,
                    chapter.value(fmt::format("coverage.rows{}", rows), percent),
                    chapter.value("coverage.worlds", coverage_worlds));
    }
}

void report_test(Chapter& chapter, const std::vector<Candidate>& candidates) {
    const auto& [train, test] = chapter.data;
    std::map<std::string, Vector> r;
    TextTable table{{"model", "RMSE", "error bar", "training mix"}};
    for (const Candidate& candidate : candidates) {
        const Vector& own = r[candidate.name] = test_residuals(candidate, chapter.data);
        const std::string key = candidate.name + ".test";
        table.push_back({candidate.name, score_cell(chapter, key, own),
                         test.size() > 1 ? interval_cell(chapter, key, error_bar(own))
                                         : "none from one row",
                         chapter.quote(key + ".reweighted", rmse_on_mix(train, test, own))});
    }
    chapter.table("test", "The test set, at last", table);
    chapter.value("test.paired_t", paired_lead(r["lines"], r["ratios"]));
    name_by_species(chapter, "ratios.test", test, r["ratios"]);
    chapter.draw("test_rows", test_rows_figure(r["ratios"], r["lines"]));
}

void report_small_tests(Chapter& chapter, const std::vector<Split>& worlds) {
    TextTable table{{"model", "RMSE, all worlds", "middle 95%", "ratios win"}};
    Vector of_ratios;
    for (const std::string name : {"ratios", "lines", "line"}) {
        Vector errors(worlds.size());
        Vector reweighted(worlds.size());
        for (std::size_t w = 0; w < worlds.size(); ++w) {
            const Vector r = test_residuals(named(name), worlds[w]);
            errors[w] = root_mean_square(r);
            reweighted[w] = rmse_on_mix(worlds[w].train, worlds[w].test, r);
        }
        const std::string key = "worlds." + name;
        chapter.value(key + ".reweighted", root_mean_square(reweighted));
        table.push_back({name, score_cell(chapter, key, errors),
                         interval_cell(chapter, key, middle_95(errors), 0), ""});
        if (name == "ratios") {
            of_ratios = errors;
        } else {
            const Vector wins = each(errors - of_ratios, [](double gap) { return gap > 0; });
            table.back().back() =
                fixed(chapter.value(key + ".beaten", 100 * mean(wins)), 0) + "%";
        }
    }
    chapter.table("worlds", "Ten test rows, in simulated worlds", table);
}

void play(Chapter& chapter) {
    report_polynomials(chapter);
    const Sample& train = chapter.data.train;
    if (train.species.empty() || !validate(named("full"), train)) {
        chapter.say("\nThe rest of the chapter needs species, hp, weight and height, and\n"
                    "enough rows of each species to fit the full model without any one.");
        return;
    }
    Generator generator(1);
    std::vector<Split> worlds(chapter.value("worlds", 400U));
    for (Split& world : worlds) {
        world = lecture_split(simulate_table(generator));
    }
    report_optimism(chapter, worlds);
    report_methods(chapter);
    report_pessimism(chapter);
    const double lambda = report_choice(chapter, "lambda", train, ridge_candidates()).lambda;
    const std::vector<Candidate> candidates{
        named("line"),
        named("ratios"),
        named("lines"),
        named("full"),
        {"ridge", full_model, chapter.value("ridge.lambda", lambda)}};
    report_choice(chapter, "model", train, candidates);
    report_leak(chapter);
    report_residuals(chapter, "line");
    report_ratios(chapter, report_residuals(chapter, "ratios"));
    report_coverage(chapter);
    report_test(chapter, candidates);
    report_small_tests(chapter, worlds);
}

} // namespace

int main(int argc, char** argv) {
    return run_chapter(
        argc, argv,
        {"validation",
         "Chapter 9: choosing a model without touching the test set.\n"
         "A training file with only cp and cp_new gets the parts about polynomials.",
         Columns::offered, all_knobs(), play, experiment, 2000});
}
