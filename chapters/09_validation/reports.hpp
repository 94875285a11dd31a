// How chapter 9 prints and names what it finds.
#pragma once

#include "drawing.hpp"

#include <regress/data/simulator.hpp>

namespace regress {

// The median of some numbers, and the interval that holds the middle 95% of them.
inline Estimate middle_of(std::vector<double> numbers) {
    std::sort(numbers.begin(), numbers.end());
    const std::size_t tail = numbers.size() / 40;
    return {numbers[numbers.size() / 2], numbers[tail], numbers[numbers.size() - 1 - tail]};
}

// Each `_cell` function names its numbers, and returns them as a table's cell.
inline std::string interval_cell(Chapter& chapter, const std::string& key, const Estimate& e,
                                 int decimals = 1) {
    return readable(chapter.value(key + ".low", e.low), decimals) + " to " +
           readable(chapter.value(key + ".high", e.high), decimals);
}

inline std::string percent_cell(Chapter& chapter, const std::string& key, std::size_t count,
                                std::size_t all) {
    const double share = static_cast<double>(count) / static_cast<double>(all);
    return fixed(chapter.value(key, 100 * share), 0) + "%";
}

inline std::string score_cell(Chapter& chapter, const std::string& key, const HeldOut& held_out,
                              int decimals = 1) {
    return held_out ? readable(chapter.value(key + ".rmse", score(*held_out)), decimals)
                    : "singular";
}

inline void report_score(Chapter& chapter, const std::string& name, const std::string& method,
                         const Estimate& e) {
    const std::string key = name + "." + method;
    chapter.say("{}: {} RMSE {}, with an error bar from {}.", name,
                method == "loo" ? "leave-one-out" : "cross-validated",
                readable(chapter.value(key + ".rmse", e.value)),
                interval_cell(chapter, key, e));
}

// The table and the figure of a contest between candidates.
class Standings {
public:
    Standings(Chapter& chapter, std::string name)
        : chapter_(chapter), name_(std::move(name)),
          heading_(name_ == "lambda" ? "λ, as a power of ten" : name_),
          table_{{heading_, "leave-one-out RMSE", "error bar", "standard errors behind"}} {}

    void add(const Candidate& candidate, const Estimate& e, double behind) {
        const std::string key = candidate.name + ".loo";
        table_.push_back({candidate.label, readable(chapter_.value(key + ".rmse", e.value)),
                          interval_cell(chapter_, key, e),
                          fixed(chapter_.value(key + ".behind", behind), 2)});
        estimates_.emplace_back(candidate.label, e);
    }
    void add_singular(const Candidate& candidate) {
        table_.push_back({candidate.label, "singular", "", ""});
    }
    void show() {
        chapter_.section("Choosing the " + name_);
        chapter_.table(name_ + "s", table_);
        chapter_.draw(name_ + "s", bars_figure(heading_, estimates_));
    }

private:
    Chapter& chapter_;
    std::string name_;
    std::string heading_;
    TextTable table_;
    Estimates estimates_;
};

// The scores of each method over many deals.
inline void report_methods(Chapter& chapter, const Labels& methods,
                           const std::vector<std::vector<HeldOut>>& found) {
    chapter.section("The single line, scored in four ways");
    Labels shown;
    std::vector<Vector> columns;
    for (std::size_t k = 0; k < methods.size(); ++k) {
        std::vector<double> scores;
        for (const HeldOut& held_out : found[k]) {
            if (held_out) {
                scores.push_back(score(*held_out));
            }
        }
        if (scores.size() < found[k].size()) {
            chapter.say("{}: no score, because some fits are singular.", methods[k]);
            continue;
        }
        shown.push_back(methods[k]);
        const Vector& all = columns.emplace_back(vector_of(scores));
        const std::string key = methods[k].substr(0, methods[k].find('-'));
        chapter.say("{}: from {}.", methods[k],
                    interval_cell(chapter, "method." + key, {0, smallest(all), largest(all)}));
    }
    chapter.draw("methods", scatter_figure(shown, columns));
}

inline Frame folds_frame(const Sample& train, const std::vector<Rows>& folds,
                         const HeldOut& held_out) {
    return {folds_figure(train, folds),
            fmt::format("{} folds: RMSE {}", folds.size(),
                        held_out ? readable(score(*held_out)) : "singular"),
            fmt::format("--model line --folds {} --freely", folds.size())};
}

inline Frame left_out_frame(const Sample& pairs, const Problem& problem, std::size_t n,
                            const HeldOut& held_out) {
    const Vector r = residuals(
        problem.y, predict(problem.features, fit_to(problem, all_but({}, pairs.size())).theta));
    return {
        left_out_figure(pairs, problem, n),
        held_out
            ? fmt::format("row {}: residual {}, held out {}, leverage {:.5f}", n + 1,
                          readable(r[n], 2), readable((*held_out)[0], 2), leverages(problem)[n])
            : "singular",
        fmt::format("--degree {} --leave-out {}", problem.features.terms.size() - 1, n + 1)};
}

template <class Round>
void left_out_slider(Chapter& chapter, const Sample& pairs, const Problem& problem,
                     Round hold_out) {
    const std::size_t shown = std::min<std::size_t>(pairs.size(), 10);
    const Vector numbers = evenly_spaced(1, static_cast<double>(shown), shown);
    chapter.slider("left_out", "Row left out", numbers, 10, [&](double number) {
        const auto n = static_cast<std::size_t>(number) - 1;
        return left_out_frame(pairs, problem, n, hold_out(problem, {n}));
    });
}

inline void report_left_out(Chapter& chapter, const Sample& pairs, const Problem& problem,
                            std::size_t n, const Vector& held_out) {
    chapter.value("miss", held_out[0]);
    chapter.value("leverage", leverages(problem)[n]);
    const Frame frame = left_out_frame(pairs, problem, n, held_out);
    chapter.say("{}", frame.numbers);
    chapter.draw("left_out", frame.figure);
}

// Each degree's leave-one-out score by two routes: refitting, and the leverage formula.
template <class Slow, class Quick>
void report_shortcut(Chapter& chapter, const Sample& pairs, Slow refitting, Quick formula) {
    TextTable table{{"degree", "RMSE by refitting", "by the formula", "smallest 1 − h"}};
    for (const Candidate& candidate : degree_candidates()) {
        const Problem problem = candidate.on(pairs);
        const HeldOut slow = refitting(problem);
        const HeldOut quick = formula(problem);
        if (slow && quick) {
            const std::string& key = candidate.name;
            const Vector h = leverages(problem);
            chapter.value(key + ".leverage_sum", sum(h));
            table.push_back(
                {candidate.label, score_cell(chapter, key + ".refitted", slow, 6),
                 score_cell(chapter, key + ".formula", quick, 6),
                 fmt::format("{:.2g}", chapter.value(key + ".room", 1 - largest(h)))});
        }
    }
    chapter.section("Leave-one-out, twice");
    chapter.table("shortcut", table);
}

// Names the mean residual of each species, and its percentage of the squared error.
inline void name_by_species(Chapter& chapter, const std::string& key, const Sample& sample,
                            const Vector& held_out) {
    const double all = inner_prod(held_out, held_out);
    for (const std::string& species : levels_of(sample.species)) {
        const Vector own = pick(held_out, rows_of(sample, species));
        chapter.value(fmt::format("{}.{}.share", key, species),
                      all > 0 ? 100 * inner_prod(own, own) / all : 0);
        chapter.value(fmt::format("{}.{}.mean", key, species), mean(own));
    }
}

inline void report_residuals(Chapter& chapter, const std::string& name,
                             const Vector& held_out) {
    name_by_species(chapter, name + ".loo", chapter.data.train, held_out);
    chapter.draw(name + "_residuals", residual_figure(chapter.data.train, held_out));
}

// Each species' ratio, with the interval that the resampled fits give it.
inline void report_intervals(Chapter& chapter, const Vector& theta,
                             const std::vector<Fit>& fits) {
    const Sample& train = chapter.data.train;
    const Labels levels = levels_of(train.species);
    TextTable table{{"species", "rows", "ratio", "95% interval"}};
    for (std::size_t s = 0; s < levels.size(); ++s) {
        std::vector<double> ratios;
        for (const Fit& fit : fits) {
            if (std::count(fit.dependent.begin(), fit.dependent.end(), s) == 0) {
                ratios.push_back(fit.theta[s]);
            }
        }
        const std::string key = "ratio." + levels[s];
        table.push_back(
            {levels[s],
             std::to_string(chapter.value(key + ".rows", rows_of(train, levels[s]).size())),
             readable(chapter.value(key, theta[s]), 3),
             ratios.size() < fits.size() ? "singular"
                                         : interval_cell(chapter, key, middle_of(ratios), 3)});
    }
    chapter.section("Bootstrap intervals");
    chapter.table("intervals", table);
}

// How often a bootstrap sample, and a deal of folds, is singular. `trial` tries one of each.
template <class Trial>
void report_singular(Chapter& chapter, Trial trial) {
    const Sample& train = chapter.data.train;
    const std::size_t trials = chapter.value("trials", repeats(1000, train));
    TextTable table{{"rows drawn", "singular bootstrap samples", "singular 5-fold deals"}};
    for (const bool within : {false, true}) {
        const std::vector<Rows> groups = groups_of(train, within);
        Generator generator(1);
        std::size_t samples = 0;
        std::size_t deals = 0;
        for (std::size_t t = 0; t < trials; ++t) {
            const auto [in_sample, in_deal] = trial(groups, generator);
            samples += in_sample ? 1U : 0U;
            deals += in_deal ? 1U : 0U;
        }
        const std::string key = within ? "singular.within" : "singular.free";
        table.push_back({within ? "within species" : "freely",
                         percent_cell(chapter, key + ".bootstrap", samples, trials),
                         percent_cell(chapter, key + ".folds", deals, trials)});
    }
    chapter.section("How often the full model is singular");
    chapter.table("singular", table);
}

// Each finalist's test error with its bar, and the lead of the lines over the ratios.
template <class Bar, class Lead>
void report_test(Chapter& chapter, const std::vector<Candidate>& finalists, Bar with_bar,
                 Lead lead) {
    const auto& [train, test] = chapter.data;
    std::map<std::string, Vector> r;
    TextTable table{{"model", "test RMSE", "error bar"}};
    for (const auto& [name, design, lambda, label] : finalists) {
        r[name] = residuals(test.cp_new, train_model(design, train, lambda)(test));
        const Estimate e = with_bar(r[name]);
        table.push_back({name, readable(chapter.value(name + ".test.rmse", e.value)),
                         test.size() > 1 ? interval_cell(chapter, name + ".test", e)
                                         : "none from one row"});
    }
    chapter.section("The test set, at last");
    chapter.table("test", table);
    chapter.value("test.lines_lead", lead(r["lines"], r["ratios"]));
    name_by_species(chapter, "ratios.test", test, r["ratios"]);
    chapter.draw("test_rows", test_rows_figure(test, r["ratios"], r["lines"]));
}

} // namespace regress
