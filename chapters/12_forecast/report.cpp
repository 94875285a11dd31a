// Chapter 12's values, tables and sliders.
#include "forecast.cpp"

#include "figures.cpp"

#include "knobs.cpp"

namespace {

void report_gaps(Report& report, const Vector& past) {
    std::vector<double> lengths;
    for (std::size_t t = 0; t < past.size(); ++t) {
        if (std::isnan(past[t])) {
            if (t == 0 || !std::isnan(past[t - 1])) {
                lengths.push_back(0);
            }
            lengths.back() += 1;
        }
    }
    const Vector gaps = vector_of(lengths);
    report.section("The four years before the test");
    report.say("{} gaps take {:.1f}% of the hours. The longest lasts {} hours.",
               report.value("gaps.count", gaps.size()),
               report.value("gaps.share", 100 * sum(gaps) / static_cast<double>(past.size())),
               report.value("gaps.longest", largest(gaps)));
}

void report_baselines(Report& report, const Vector& past) {
    std::vector<Baselines> errors;
    for (std::size_t horizon = 1; horizon <= 36; ++horizon) {
        errors.push_back(baseline_errors(past, horizon));
    }
    const Baselines& usual = errors[usual_horizon - 1];
    const auto crossing = std::find_if(errors.begin(), errors.end(), [](const Baselines& e) {
        return e.mean < e.persistence;
    });
    report.say("{} hours ahead, the mean has the RMSE {}, and persistence {}.", usual_horizon,
               report.quote("past.mean.rmse", usual.mean),
               report.quote("past.persistence.rmse", usual.persistence));
    report.say("The mean is the better from {} hours on.",
               report.value("past.crossing", crossing - errors.begin() + 1));
    report.value("past.hour.saving",
                 100 * (1 - std::pow(errors[0].persistence / errors[0].mean, 2)));
    report.draw("baselines", baselines_figure(errors));
}

void report_rivals(Report& report, const Task& task) {
    const std::vector<Round> mixed = shuffled_rounds(rows_in(task, 2011, 2013));
    const std::vector<Round> forward = forward_rounds(task);
    const std::vector<std::pair<std::string, Forecaster>> rivals{
        {"mean", by_mean},
        {"persistence", by_persistence},
        {"regression", by_regression({3, true, 0})},
        {"calendar", by_calendar}};
    TextTable first{{"forecaster", "RMSE, shuffled"}};
    TextTable both{{"forecaster", "RMSE, shuffled", "RMSE, forwards"}};
    for (const auto& [name, forecaster] : rivals) {
        first.push_back({name, report.quote("shuffled." + name + ".rmse",
                                            validate(forecaster, task, mixed))});
        both.push_back(
            {name, first.back()[1],
             report.quote("forward." + name + ".rmse", validate(forecaster, task, forward))});
    }
    report.table("shuffled", "Shuffled folds", first);
    report.table("forward", "Forward validation", both);
    report.draw("rounds", rounds_figure(mixed[1], forward));
}

void report_coverage(Report& report) {
    report.value("series.count", series_count);
    report.value("series.hours", series_hours);
    TextTable table{
        {"ρ", "HC3", fmt::format("{} runs", report.value("series.runs", usual_runs))}};
    for (const double rho : {0.0, 0.5, 0.8, 0.95}) {
        const Coverage coverage = coverage_at(rho, usual_runs);
        const std::string key = fmt::format("rho{:.0f}", 100 * rho);
        table.push_back({fmt::format("{}", rho),
                         fixed(report.value(key + ".hc3", coverage.hc3), 0) + "%",
                         fixed(report.value(key + ".runs", coverage.by_runs), 0) + "%"});
    }
    report.table("coverage", "How often a 95% interval holds the slope of simulated noise",
                 table);
    report.draw("memory", memory_figure(0.95));
}

Recipe report_search(Report& report, const Task& task) {
    const std::vector<Scored> tried = search(task);
    TextTable table{{"lags", "weather", "λ", "RMSE"}};
    for (const auto& [recipe, error] : tried) {
        table.push_back({std::to_string(recipe.lags), recipe.weather ? "yes" : "no",
                         fixed(recipe.lambda, 0),
                         report.quote(fmt::format("recipe{}.rmse", table.size()), error, 2)});
    }
    report.table("search", "Choosing a recipe by forward validation", table);
    const Recipe chosen = best_of(tried);
    report.value("most_lags", most_lags);
    report.value("chosen.lags", chosen.lags);
    report.value("chosen.weather", chosen.weather);
    report.value("chosen.lambda", chosen.lambda);
    report.value("gain.weather", tried[0].error - tried[1].error);
    report.value("gain.lags", tried[1].error - smallest(gathered(tried, &Scored::error)));

    const Rows rows = rows_in(task, 2010, 2013);
    const Line simple = best_line(pick(task.air.pm, rows), pick(task.y, rows));
    report.say("With one lag alone, the forecast is {:.1f} + {:.3f} × the reading now.",
               report.value("simple.b", simple.b), report.value("simple.w", simple.w));
    report.value("simple.at10", simple(10));
    report.value("simple.at300", simple(300));

    const Task leaky = task_for(with_future_weather(task.air, task.horizon), task.horizon);
    report.say("With one lag and the weather of the future, a leak, {} becomes {}.",
               report.quote("honest.rmse", tried[1].error),
               report.quote("leak.rmse", validate(by_regression(tried[1].recipe), leaky,
                                                  forward_rounds(leaky))));
    report.slider("lags", "Lags", vector_of({1, 2, 3, 6, 9, 12, 18, 24}), 9,
                  [&](std::size_t lags) {
                      return lags_frame(report, task, {lags, chosen.weather, chosen.lambda});
                  });
    return chosen;
}

// A line of the table of gains.
std::vector<std::string> gain_cells(Report& report, std::size_t horizon, const TestYear& test) {
    const std::string key = fmt::format("hour{}.", horizon);
    const double ours = root_mean_square(test.ours);
    const double baseline = root_mean_square(test.baseline);
    const Interval interval = gain_interval(test.ours, test.baseline);
    report.value(key + "percent", 100 * (1 - ours / baseline));
    return {fmt::format("{} h", horizon), report.quote(key + "baseline.rmse", baseline),
            report.quote(key + "test.rmse", ours),
            fixed(report.value(key + "gain", baseline - ours)),
            fixed(report.value(key + "low", interval.low)) + " to " +
                fixed(report.value(key + "high", interval.high))};
}

void report_failures(Report& report, const TestYear& test) {
    const Vector& r = test.ours;
    Vector squares = element_prod(r, r);
    std::sort(squares.data().begin(), squares.data().end(), std::greater<>());
    Rows clean;
    Rows smog;
    for (std::size_t n = 0; n < r.size(); ++n) {
        if (test.y_hat[n] < 50) {
            clean.push_back(n);
        } else if (test.y_hat[n] > 200) {
            smog.push_back(n);
        }
    }
    const double neighbours =
        inner_prod(subrange(r, 1, r.size()), subrange(r, 0, r.size() - 1));
    report.say("The residuals' autocorrelation is {:.2f}, and the worst 5% make {:.0f}% of the "
               "squared error.",
               report.value("test.autocorrelation", neighbours / sum(squares)),
               report.value("worst.share",
                            100 * sum(subrange(squares, 0, r.size() / 20)) / sum(squares)));
    report.say("The RMSE is {} for forecasts under 50, and {} for those over 200.",
               report.quote("clean.rmse", root_mean_square(pick(r, clean))),
               report.quote("smog.rmse", root_mean_square(pick(r, smog))));
    report.draw("residuals", residuals_figure(test.y_hat, r));
}

void report_test(Report& report, const Task& task, const Recipe& recipe) {
    const TestYear test = open_test_year(task, recipe);
    const auto cells_at = [&](std::size_t horizon) {
        return gain_cells(report, horizon, open_test_year(task_for(task.air, horizon), recipe));
    };
    report.table("test", "The test year, at last",
                 {{"horizon", "persistence", "regression", "gain", "95% interval"},
                  cells_at(1),
                  gain_cells(report, task.horizon, test),
                  cells_at(24)});
    report.show("forecast", horizon_frame(report, task, test));
    report_failures(report, test);
    report.slider("horizon", "Horizon", vector_of({1, 2, 3, 6, 9, 12, 18, 24}), usual_horizon,
                  [&](std::size_t horizon) {
                      const Task other = task_for(task.air, horizon);
                      return horizon_frame(report, other, open_test_year(other, recipe));
                  });
}

void play(Report& report) {
    const Air air = announced_air(report);
    const Vector past = subrange(air.pm, 0, first_hour_of(air, 2014));
    report.draw("years", years_figure(past));
    report.draw("gaps", gaps_figure(air));
    report.draw("persistence", persistence_figure(air, past, usual_horizon));
    report_gaps(report, past);
    report_baselines(report, past);
    const Task task = task_for(air, usual_horizon);
    report_rivals(report, task);
    report_coverage(report);
    report_test(report, task, report_search(report, task));
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<Option> knobs = all_knobs();
    const Usage usage{
        "regress-forecast",
        "Usage: regress-forecast [OPTION]...\nChapter 12: forecasting Beijing's air.\n\n"
        "With no knob it plays the whole chapter. With one or more it runs that experiment.",
        {{"Knobs", knobs},
         {"Data",
          {choice_option("data", "the 75-row table, which this chapter does not use", "",
                         {"real", "simulated"})}},
         {"Output", Report::output_options()}}};
    return run_program(argc, argv, usage, [&](const Arguments& arguments) {
        Report report("forecast", arguments);
        const bool turned = std::any_of(knobs.begin(), knobs.end(), [&](const Option& o) {
            return arguments.given(o.name);
        });
        (turned ? experiment : play)(report);
        report.publish();
    });
}
