// What chapter 12 says, checked against its program and its functions.
#include "../../chapters/12_forecast/forecast.cpp"

#include <support/programs.hpp>

#include <nlohmann/json.hpp>

using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

const Values& chapter() {
    static const Values values = values_of("regress-forecast");
    return values;
}

const Air& beijing() {
    static const Air air = read_air();
    return air;
}

const Task& six_hours() {
    static const Task task = task_for(beijing(), 6);
    return task;
}

Air made_up(const std::vector<double>& readings) {
    return {Vector(readings.size(), 2010), vector_of(readings), ones(readings.size())};
}

// The hour at which a day starts.
std::size_t start_of(int year, std::size_t day_of_year) {
    const auto& years = beijing().year.data();
    const auto before = std::find(years.begin(), years.end(), year) - years.begin();
    return static_cast<std::size_t>(before) + 24 * (day_of_year - 1);
}

double error_of_mean(const std::vector<double>& numbers, std::size_t runs) {
    const Statistic average = [&](const Rows& rows) {
        return mean(pick(vector_of(numbers), rows));
    };
    const Interval interval = interval_by_runs(average, numbers.size(), runs);
    return (interval.high - interval.low) / 2 / t_critical(static_cast<double>(runs) - 1);
}

} // namespace

BOOST_AUTO_TEST_CASE(the_series_is_as_described) {
    const Air& air = beijing();
    BOOST_TEST(chapter()["hours"] == 24 * (5 * 365 + 1));
    const Vector clock = beijing_columns({"hour"}).numbers("hour");
    BOOST_TEST(norm_inf(clock - each(evenly_spaced(0, 43'823, 43'824), [](double t) {
                            return std::fmod(std::round(t), 24);
                        })) == 0);
    BOOST_TEST(std::isfinite(sum(times(air.weather.x, Vector(10, 1.0)))));
    BOOST_TEST(chapter()["gaps.share"] == 100.0 * (669 + 728 + 489 + 82) / 35'064,
               tolerance(1e-12)); // Each year's count of NA, by pandas.
    BOOST_TEST((6 * 24 < chapter()["gaps.longest"] && chapter()["gaps.longest"] < 8 * 24));
    BOOST_TEST(air.pm[start_of(2012, 23) + 1] == 994); // Chinese New Year.
    const std::size_t smog_ends = start_of(2012, 20);
    BOOST_TEST(smallest(subrange(air.pm, smog_ends - 48, smog_ends - 2)) > 250);
    BOOST_TEST(air.pm[smog_ends + 8] < 30);
}

BOOST_AUTO_TEST_CASE(smog_has_a_daily_rhythm) {
    const auto mean_at = [](std::size_t hour) {
        Rows rows = rows_in(six_hours(), 2010, 2013);
        const auto is_other = [&](std::size_t t) { return t % 24 != hour; };
        rows.erase(std::remove_if(rows.begin(), rows.end(), is_other), rows.end());
        return mean(pick(beijing().pm, rows));
    };
    BOOST_TEST(mean_at(1) > mean_at(15) + 20);
}

BOOST_AUTO_TEST_CASE(the_baselines) {
    const Baselines small = baseline_errors(vector_of({30, 40, 50, 70, 80}), 1);
    BOOST_TEST(std::round(10 * small.mean) == 158);
    BOOST_TEST(std::round(10 * small.persistence) == 132);
    BOOST_TEST(chapter()["past.persistence.rmse"] < 70);
    BOOST_TEST(chapter()["past.mean.rmse"] > 85);
    BOOST_TEST(chapter()["past.hour.saving"] > 90);
    const Vector past = subrange(beijing().pm, 0, start_of(2014, 1));
    const auto crossing = static_cast<std::size_t>(chapter()["past.crossing"]);
    for (const std::size_t horizon : Rows{crossing - 1, crossing, 24, 48}) {
        const Baselines errors = baseline_errors(past, horizon);
        BOOST_TEST((errors.mean < errors.persistence) == (horizon >= crossing));
    }
}

BOOST_AUTO_TEST_CASE(a_gap_shifts_no_lag) {
    const Task task = task_for(made_up({40, 50, 70, gap, 20, 30, 35}), 1, 2);
    BOOST_TEST(task.usable == (Rows{1, 5}));
    const Matrix x = pick(lags_of(task.air.pm, 2).x, task.usable);
    BOOST_TEST((x(0, 0) == 50 && x(0, 1) == 40 && x(1, 0) == 30 && x(1, 1) == 20));
    BOOST_TEST((task.y[1] == 70 && task.y[5] == 35));

    std::vector<double> readings(40, 1.0);
    const std::size_t whole = task_for(made_up(readings), 6, 3).usable.size();
    readings[20] = gap;
    BOOST_TEST(whole - task_for(made_up(readings), 6, 3).usable.size() == 4U);
    BOOST_TEST(task_for(made_up(readings), 6, 4).usable.size() == whole - 1 - 5);
}

BOOST_AUTO_TEST_CASE(no_forecast_knows_the_future) {
    const Task& task = six_hours();
    for (const Round& round : forward_rounds(task)) {
        BOOST_TEST(round.train.back() + 6 < round.held.front());
        BOOST_TEST(round.held.back() + 6 < start_of(2014, 1));
    }
    Round round = round_for(task, 2011);
    round.held.resize(1);
    Air changed = beijing();
    for (std::size_t t = round.held[0] + 1; t < changed.pm.size(); ++t) {
        changed.pm[t] *= 2;
        changed.weather.x(t, 5) += 10;
    }
    const Forecaster forecaster = by_regression({3, true, 100});
    BOOST_TEST(forecaster(task_for(changed, 6), round)[0] == forecaster(task, round)[0]);
}

BOOST_AUTO_TEST_CASE(a_shuffle_crowns_the_calendar_and_forward_validation_does_not) {
    const Values& values = chapter();
    BOOST_TEST(values["shuffled.calendar.rmse"] < values["shuffled.regression.rmse"] - 5);
    BOOST_TEST(values["forward.calendar.rmse"] == values["forward.mean.rmse"]);
    BOOST_TEST(values["forward.regression.rmse"] < values["forward.persistence.rmse"]);
    BOOST_TEST(values["forward.persistence.rmse"] < values["forward.mean.rmse"]);
    BOOST_TEST(values["forward.regression.rmse"] == values["shuffled.regression.rmse"],
               tolerance(0.01));
}

BOOST_AUTO_TEST_CASE(the_jackknife_by_hand, *boost::unit_test::tolerance(1e-12)) {
    BOOST_TEST(error_of_mean({1, 5}, 2) == 2.0);
    BOOST_TEST(std::round(100 * error_of_mean({1, 1, 5, 5}, 4)) == 115);
    BOOST_TEST(error_of_mean({1, 1, 5, 5}, 2) == 2.0);
    BOOST_TEST(error_of_mean({3, 9, 4, 1, 8}, 5) == standard_error(vector_of({3, 9, 4, 1, 8})));
}

BOOST_AUTO_TEST_CASE(both_intervals_are_those_of_regress_fit) {
    Generator generator(1);
    const Vector x = evenly_spaced(1, series_hours, series_hours);
    const Vector y = noise_with_memory(0.95, generator);
    std::string text = "x,y\n";
    for (std::size_t n = 0; n < x.size(); ++n) {
        text += fmt::format("{},{}\n", x[n], y[n]);
    }
    const TextFile file(text);
    const auto fit =
        nlohmann::json::parse(run("regress-fit", {file.path(), "y ~ x", "--json"}).out);
    const Statistic slope = [&](const Rows& rows) {
        return best_line(pick(x, rows), pick(y, rows)).w;
    };
    BOOST_TEST(interval_by_runs(slope, series_hours, 5).low ==
                   fit["intervals"]["x"][0].get<double>(),
               tolerance(1e-9));
    const Interval hc3 = hc3_interval(x, y);
    BOOST_TEST((hc3.high - hc3.low) / 2 / t_critical(series_hours - 2) ==
                   fit["robust_errors"]["x"].get<double>(),
               tolerance(1e-9));
    BOOST_TEST(hc3.high < 0); // The figure's series seems to have a trend.
}

BOOST_AUTO_TEST_CASE(runs_mend_the_intervals) {
    const Values& values = chapter();
    BOOST_TEST(std::abs(values["rho0.hc3"] - 95) < 2);
    BOOST_TEST(values["rho95.hc3"] < 30);
    for (const std::string rho : {"rho0", "rho50", "rho80"}) {
        BOOST_TEST(std::abs(values[rho + ".runs"] - 95) < 2);
        BOOST_TEST(values["rho95.runs"] < values[rho + ".runs"]);
    }
    BOOST_TEST(values["rho95.runs"] > 90);
    BOOST_TEST(
        values_of("regress-forecast", {"--rho", "0.9", "--runs", "100"})["coverage.runs"] < 50);
}

BOOST_AUTO_TEST_CASE(the_first_lag_gains_most_and_the_penalty_nothing) {
    const Values& values = chapter();
    const double first = values["forward.persistence.rmse"] - values["recipe1.rmse"];
    BOOST_TEST(first > values["gain.weather"] + values["gain.lags"]);
    BOOST_TEST(values["gain.weather"] > 3 * values["gain.lags"]);
    BOOST_TEST(values["gain.lags"] > 0);
    BOOST_TEST((values["simple.at300"] < 300 && values["simple.at10"] > 10));
    BOOST_TEST((values["chosen.weather"] == 1 && values["chosen.lambda"] == 0));
    const Values all = values_of("regress-forecast", {"--lags", "24"});
    BOOST_TEST(all["weight.now"] > 4 * all["weight.largest_other"]);
    BOOST_TEST(all["validation.rmse"] == values["recipe5.rmse"]);
    BOOST_TEST(all.all.count("test.rmse") == 0U);
}

BOOST_AUTO_TEST_CASE(the_test_year) {
    const Values& values = chapter();
    BOOST_TEST(values["test.rmse"] < values["recipe5.rmse"]);
    BOOST_TEST(values["baseline.rmse"] < values["forward.persistence.rmse"]);
    BOOST_TEST(values["test.autocorrelation"] > 0.8);
    BOOST_TEST((values["hour1.low"] < 0 && 0 < values["hour1.gain"]));
    BOOST_TEST(values["hour1.percent"] < 5);
    BOOST_TEST((values["hour6.low"] > 2 && values["hour24.low"] > values["hour6.gain"]));
    BOOST_TEST(values["worst.share"] > 40);
    BOOST_TEST(values["clean.rmse"] < values["test.rmse"] / 2);
    BOOST_TEST(values["smog.rmse"] > values["test.rmse"] * 1.8);
}

// The numbers are from pandas' shift and NumPy's lstsq.
BOOST_AUTO_TEST_CASE(a_horizon_gives_both_errors_of_the_chosen_recipe) {
    for (const auto& [horizon, ours, baseline] : {std::tuple{"1", 21.6855306544, 22.3178330300},
                                                  {"6", 55.6128754001, 61.6796747002},
                                                  {"24", 82.9878337585, 99.2722092362}}) {
        const Values values = values_of("regress-forecast", {"--horizon", horizon});
        BOOST_TEST(values["test.rmse"] == ours, tolerance(1e-8));
        BOOST_TEST(values["baseline.rmse"] == baseline, tolerance(1e-8));
        BOOST_TEST(values["test.rmse"] == chapter()[fmt::format("hour{}.test.rmse", horizon)]);
    }
}

BOOST_AUTO_TEST_CASE(the_forecast_follows_the_clearing_late_and_can_be_negative) {
    const Round round = round_for(six_hours(), 2014);
    const Vector y_hat = by_regression({most_lags, true, 0})(six_hours(), round);
    BOOST_TEST(smallest(y_hat) < 0);
    // The first hours, from 26 February on, for which the air and the forecast are under 200.
    std::size_t cleared = start_of(2014, 31 + 26);
    auto n = static_cast<std::size_t>(
        std::lower_bound(round.held.begin(), round.held.end(), cleared) - round.held.begin());
    while (!(beijing().pm[cleared] < 200)) {
        ++cleared;
    }
    while (y_hat[n] >= 200) {
        ++n;
    }
    const std::size_t late = round.held[n] + 6 - cleared;
    BOOST_TEST((5 <= late && late <= 7), late);
}

BOOST_AUTO_TEST_CASE(the_weather_of_the_future_fools_validation_and_the_test) {
    BOOST_TEST(chapter()["leak.rmse"] < chapter()["recipe5.rmse"] - 1);
    const Task leaky = task_for(with_future_weather(beijing(), 6), 6);
    BOOST_TEST(validate(by_regression({1, true, 0}), leaky, {round_for(leaky, 2014)}) <
               chapter()["test.rmse"] - 1);
}

BOOST_AUTO_TEST_CASE(the_things_to_try_and_the_knobs_limits) {
    const Values flat = values_of("regress-forecast", {"--lambda", "1e9", "--no-weather"});
    BOOST_TEST(flat["validation.rmse"] == flat["forward.mean.rmse"], tolerance(1e-3));
    const Values far = values_of("regress-forecast", {"--horizon", "72"});
    BOOST_TEST(far["test.rmse"] == far["mean.rmse"], tolerance(0.03));
    BOOST_TEST(far["test.rmse"] < 0.75 * far["baseline.rmse"]);
    check_refusal(run("regress-forecast", {"--horizon", "0"}), 2, {"--horizon", "168"});
    check_refusal(run("regress-forecast", {"--lags", "25"}), 2, {"--lags", "24"});
    check_refusal(run("regress-forecast", {"--rho", "0.5", "--lags", "3"}), 2,
                  {"--rho", "--lags"});
}
