// Chapter 12's knobs, and the experiments that they run.

namespace {

constexpr std::size_t usual_horizon = 6;

std::vector<Option> all_knobs() {
    return {whole_option("horizon", "forecast so many hours ahead, and open the test year",
                         std::to_string(usual_horizon), 1, 168),
            whole_option("lags", "how many readings to use, the present one included",
                         std::to_string(most_lags), 1, most_lags),
            flag_option("no-weather", "use the lags alone"),
            number_option("lambda", "the price of the squared weights", "0", 0, 1e30),
            number_option("rho", "instead, try intervals on noise with this autocorrelation",
                          "0.95", 0, 0.999),
            whole_option("runs", "the runs to cut that noise into", std::to_string(usual_runs),
                         2, series_hours / 2)};
}

// A recipe's forecasts for 2014.
struct TestYear {
    Round round;
    Vector y_hat;
    Vector ours;     // The residuals of those,
    Vector baseline; // and of persistence.
};

TestYear open_test_year(const Task& task, const Recipe& recipe) {
    const Round round = round_for(task, 2014);
    const Vector y = pick(task.y, round.held);
    const Vector y_hat = by_regression(recipe)(task, round);
    return {round, y_hat, y - y_hat, y - by_persistence(task, round)};
}

Frame horizon_frame(Report& report, const Task& task, const TestYear& test) {
    const double of_mean = validate(by_mean, task, {test.round});
    return {forecast_figure(task, test.round.held, test.y_hat),
            fmt::format("{} h ahead, on {} hours of 2014: RMSE {}, persistence {}, mean {}",
                        task.horizon, report.value("test.rows", test.ours.size()),
                        report.quote("test.rmse", root_mean_square(test.ours)),
                        report.quote("baseline.rmse", root_mean_square(test.baseline)),
                        report.quote("mean.rmse", of_mean)),
            fmt::format("--horizon {}", task.horizon)};
}

// The recipe's parameters from all four years, the lags' weights first and for unscaled readings.
Vector parameters_of(const Task& task, const Recipe& recipe) {
    const Rows rows = rows_in(task, 2010, 2013);
    const Features train = pick(features_of(task.air, recipe), rows);
    const Scaling scaling = scaling_of(train);
    const Fit fit = least_squares(scaled(train, scaling), pick(task.y, rows), recipe.lambda);
    return element_div(fit.theta, scaling.spread);
}

Frame lags_frame(Report& report, const Task& task, const Recipe& recipe) {
    const auto score = [&](const std::string& key, const Forecaster& forecaster) {
        return report.quote(key + ".rmse", validate(forecaster, task, forward_rounds(task)), 2);
    };
    const Vector weights = subrange(parameters_of(task, recipe), 0, recipe.lags);
    report.value("weight.now", weights[0]);
    report.value("weight.largest_other", norm_inf(subrange(weights, 1, recipe.lags)));
    return {weights_figure(weights),
            fmt::format("{} lag{}, by forward validation: RMSE {}, persistence {}, mean {}",
                        recipe.lags, recipe.lags == 1 ? "" : "s",
                        score("validation", by_regression(recipe)),
                        score("forward.persistence", by_persistence),
                        score("forward.mean", by_mean)),
            fmt::format("--lags {}", recipe.lags)};
}

void experiment_on_noise(Report& report) {
    const double rho = report.knobs.number("rho");
    const std::size_t runs = report.knobs.whole("runs");
    const Coverage coverage = coverage_at(rho, runs);
    report.say("Data: {} simulated series of {} hours, with ρ = {}.", series_count,
               series_hours, rho);
    report.say(
        "HC3's 95% interval holds the true slope in {:.1f}%, and that by {} runs in {:.1f}%.",
        report.value("coverage.hc3", coverage.hc3), runs,
        report.value("coverage.runs", coverage.by_runs));
    report.draw("memory", memory_figure(rho));
}

Air announced_air(Report& report) {
    Air air = read_air();
    report.say("Data: {} hours of Beijing's air, 2010 to 2014 (Song Chen, UCI Machine Learning "
               "Repository, CC BY 4.0).",
               report.value("hours", air.pm.size()));
    return air;
}

void experiment(Report& report) {
    const Arguments& knobs = report.knobs;
    for (const char* knob : {"rho", "runs"}) {
        knobs.refuse_together(knob, {"horizon", "lags", "no-weather", "lambda"});
    }
    if (knobs.given("rho") || knobs.given("runs")) {
        experiment_on_noise(report);
        return;
    }
    const Task task = task_for(announced_air(report), knobs.whole("horizon"));
    const Recipe recipe{knobs.whole("lags"), !knobs.given("no-weather"),
                        knobs.number("lambda")};
    if (knobs.given("horizon")) {
        report.show("horizon", horizon_frame(report, task, open_test_year(task, recipe)));
    } else {
        report.show("lags", lags_frame(report, task, recipe));
    }
}

} // namespace
