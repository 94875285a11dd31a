// Rows that belong together: runs of neighbours, and --group.
#include "output/summary.hpp"
#include "trials.hpp"

#include <regress/learning/distributions.hpp>
#include <support/programs.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

using namespace regress;
using namespace regress::test;
using fit::Dependence;
using fit::IntervalKind;
using Json = nlohmann::json;

namespace {

using World = std::function<std::string(Generator&)>;

// In each of these worlds, every true coefficient is 0.
World trend(double rho) {
    return [rho](Generator& generator) {
        double noise = bell(generator);
        return table_of("y,x", 200, [&](int n) {
            noise = rho * noise + std::sqrt(1 - rho * rho) * bell(generator);
            return fmt::format("{:.5f},{}", noise, n);
        });
    };
}

// Subjects of ten rows, each with an x and an effect of its own, sorted by their diet.
World subjects(int count, int diets = 1) {
    return [=](Generator& generator) {
        double x = 0;
        double effect = 0;
        return table_of("y,x,diet,subject", 10 * count, [&](int n) {
            x = n % 10 == 0 ? bell(generator) : x;
            effect = n % 10 == 0 ? bell(generator) : effect;
            return fmt::format("{:.5f},{:.5f},{:c},s{}", effect + bell(generator), x,
                               'a' + n / 10 * diets / count, n / 10);
        });
    };
}

std::string each_row_twice(Generator& generator) {
    std::string row;
    return table_of("y,x", 200, [&](int n) {
        if (n % 2 == 0) {
            row = fmt::format("{:.5f}", bell(generator));
            row += fmt::format(",{:.5f}", bell(generator));
        }
        return row;
    });
}

fit::Settings by(const std::string& group) {
    fit::Settings settings = on_threads(1);
    settings.group = group;
    return settings;
}

fit::Settings independent() {
    fit::Settings settings = on_threads(1);
    settings.independent = true;
    return settings;
}

struct Trial {
    double coverage;
    double width; // On average, over that of an interval that knew the true standard error.
};

Trial trial(const World& world, const std::string& formula, const std::string& name,
            const fit::Settings& settings = on_threads(1)) {
    constexpr int worlds = 1000;
    Generator generator(1);
    double held = 0;
    double reaches = 0;
    double squares = 0;
    for (int i = 0; i < worlds; ++i) {
        const fit::Coefficient one =
            fit_text(world(generator), formula, settings).coefficient(name);
        held += one.low < 0 && 0 < one.high ? 1 : 0;
        reaches += one.high - one.value;
        squares += one.value * one.value;
    }
    const Trial made{held / worlds, reaches / worlds / (1.96 * std::sqrt(squares / worlds))};
    BOOST_TEST_MESSAGE(formula << ": held " << made.coverage << ", width " << made.width);
    return made;
}

void check_sound(const Trial& found) {
    BOOST_TEST(found.coverage >= 0.88);
    BOOST_TEST(found.width <= 1.6);
}

Names lines_of(const std::string& table) {
    return split(table, "\n");
}

Finished fit_file(const std::string& path, const std::string& formula, Words options = {}) {
    options.insert(options.begin(), {source_folder() / path, formula});
    return run("regress-fit", options);
}

Json json_for(const std::string& path, const std::string& formula, Words options = {}) {
    options.emplace_back("--json");
    return Json::parse(fit_file(path, formula, options).out);
}

} // namespace

BOOST_AUTO_TEST_CASE(runs_keep_the_promise_that_single_rows_break,
                     *boost::unit_test::label("simulation")) {
    for (const double rho : {0.5, 0.8, 0.95}) {
        check_sound(trial(trend(rho), "y ~ x", "x"));
    }
    check_sound(trial(subjects(20), "y ~ x", "x"));
    check_sound(trial(subjects(48, 4), "y ~ diet", "dietc"));
    check_sound(trial(each_row_twice, "y ~ x", "x"));
    BOOST_TEST(trial(trend(0.8), "y ~ x", "x", independent()).coverage < 0.6);
}

BOOST_AUTO_TEST_CASE(groups_keep_it_even_if_few_of_them_decide,
                     *boost::unit_test::label("simulation")) {
    check_sound(trial(subjects(20), "y ~ x", "x", by("subject")));
    BOOST_TEST(trial(subjects(12, 4), "y ~ diet", "dietc", by("subject")).coverage > 0.94);
}

BOOST_AUTO_TEST_CASE(a_level_within_one_run_still_gets_a_sound_interval) {
    const World stages = [](Generator& generator) {
        const Names lines = lines_of(trend(0.8)(generator));
        return table_of("y,x,stage", 200, [&](int n) {
            return fmt::format("{},{:c}", lines.at(static_cast<std::size_t>(n) + 1),
                               'a' + n / 20);
        });
    };
    BOOST_TEST(trial(stages, "y ~ stage", "stagef").coverage > 0.85);
}

BOOST_AUTO_TEST_CASE(independent_tables_are_left_alone_even_if_sorted) {
    Generator generator(2);
    int alarms = 0;
    for (int i = 0; i < 1000; ++i) {
        const std::string table = table_of("y,x", 20 + i, [&](int n) {
            return fmt::format("{:.4f},{}", n / 100.0 + bell(generator), n);
        });
        alarms += fit_text(table, "y ~ x", on_threads(1)).clusters().are_rows() ? 0 : 1;
    }
    BOOST_TEST(alarms <= 10);

    std::multimap<double, double> rows;
    for (int n = 0; n < 300; ++n) {
        const double x = bell(generator);
        rows.emplace(std::round(10 * (x + bell(generator))), x);
    }
    std::string rising;
    std::string falling;
    for (const auto& [y, x] : rows) {
        rising += fmt::format("{},{}\n", y, x);
        falling.insert(0, fmt::format("{},{}\n", y, x));
    }
    for (const std::string& sorted : {rising, falling}) {
        BOOST_TEST(fit::json_of(fit_text("y,x\n" + sorted, "y ~ x")) ==
                   fit::json_of(fit_text("y,x\n" + sorted, "y ~ x", independent())));
    }
}

BOOST_AUTO_TEST_CASE(a_series_that_only_grows_is_not_merely_sorted) {
    Generator generator(3);
    double total = 0;
    const std::string table = table_of("total,day", 200, [&](int n) {
        return fmt::format("{},{}", total += std::abs(bell(generator)), n);
    });
    BOOST_TEST((fit_text(table, "total ~ day").clusters().dependence == Dependence::runs));
}

BOOST_AUTO_TEST_CASE(ridge_asks_the_residuals_of_least_squares) {
    Generator generator(4);
    const std::string sorted = table_of(
        "y,x", 200, [&](int n) { return fmt::format("{},{}", n + bell(generator), n); });
    BOOST_TEST(fit_text(sorted, "y ~ x", ridge(1e4)).clusters().are_rows());
    fit::Settings settings;
    settings.choose_lambda = true;
    const fit::Result result = fit_text(trend(0.9)(generator), "y ~ poly(x, 8)", settings);
    const fit::Clusters& runs = result.clusters();
    BOOST_TEST((runs.dependence == Dependence::runs));
    for (std::size_t row = 1; row < runs.rows; ++row) {
        const fit::FoldAssignment& folds = result.validation.assignment;
        BOOST_TEST(
            (runs.of(row) != runs.of(row - 1) || folds.fold_of(row) == folds.fold_of(row - 1)));
    }
}

BOOST_AUTO_TEST_CASE(a_long_table_is_factorised_once_unless_its_top_misleads) {
    const auto check = [](double top_rho, double later_rho, Dependence expected, int passes) {
        Generator generator(5);
        double noise = 0;
        const std::string table = table_of("y,x", 200'000, [&](int n) {
            noise = (n < 25'000 ? top_rho : later_rho) * noise + bell(generator);
            return fmt::format("{:.5f},{}", noise, n);
        });
        std::map<std::string, int> heard;
        fit::Settings settings;
        settings.resources.workers.progress = [&](const std::string& text) { ++heard[text]; };
        const fit::Result result = fit_text(table, "y ~ x", settings);
        BOOST_TEST((result.clusters().dependence == expected));
        BOOST_TEST(heard.upper_bound("fitting: 0%")->second == passes);
    };
    check(0, 0, Dependence::none, 1);
    check(0.8, 0.8, Dependence::runs, 1);
    check(0.2, 0, Dependence::none, 2);
    check(0, 0.8, Dependence::runs, 2);
}

// clusters.R prints these, from clubSandwich's CR3.
BOOST_AUTO_TEST_CASE(the_errors_of_groups_agree_with_r) {
    const auto check = [](const char* formula, const char* group, const char* name,
                          double error) {
        const Json json = json_for("data/simulated.csv", formula, {"--group", group});
        check_close(json["cluster_errors"][name], error, 1e-10);
        BOOST_TEST(json["clusters"]["method"] == "groups");
        check_close(json["robust_errors"][name],
                    json_for("data/simulated.csv", formula)["robust_errors"][name], 1e-10);
    };
    check("log(cp_new) ~ log(cp) + weight", "species", "(Intercept)", 0.8612408621692);
    check("log(cp_new) ~ log(cp) + weight", "species", "weight", 0.1917616549895);
    check("log(cp_new) ~ log(cp) + weight", "hp", "log(cp)", 0.0320837643116);
    check("cp_new ~ species:cp + height", "hp", "speciesEevee:cp", 0.111293353456);
}

// Small and large groups, mixed, with dense or pooled rows, in doubles or double-double.
BOOST_AUTO_TEST_CASE(errors_and_intervals_are_those_of_fitting_again_without_each_group) {
    Generator generator(5);
    const auto shop_of = [](std::size_t n) { return n % 2 == 0 ? n % 6 : 6 + n % 49; };
    const Names lines = lines_of(table_of("y,x,year,kind,shop", 300, [&](int n) {
        const double x = bell(generator);
        return fmt::format("{:.4f},{:.4f},{},k{},s{}", x + bell(generator), x, 2000 + n % 23,
                           n % 37, shop_of(static_cast<std::size_t>(n)));
    }));
    const std::string row = "x,year,kind\n1.5,2003,k7";
    for (const char* formula : {"y ~ x", "y ~ x + kind", "y ~ x + poly(year, 5) + kind"}) {
        const fit::Result whole = fit_text(boost::join(lines, "\n"), formula, by("shop"));
        const Answers mean = answers(whole, row, IntervalKind::confidence);
        double slopes = 0;
        double predictions = 0;
        for (std::size_t shop = 0; shop < 55; ++shop) {
            std::string rest = lines[0];
            for (std::size_t n = 0; n < 300; ++n) {
                rest += shop_of(n) == shop ? "" : "\n" + lines[n + 1];
            }
            const fit::Result part = fit_text(rest, formula, independent());
            slopes += std::pow(part.coefficient("x").value - whole.coefficient("x").value, 2);
            predictions += std::pow(answers(part, row)["predicted_y"] - mean["predicted_y"], 2);
        }
        check_close(whole.coefficient("x").error, std::sqrt(slopes), 1e-8);
        double fewest = HUGE_VAL;
        for (const fit::Coefficient& each : whole.coefficients) {
            fewest = std::min(fewest, each.degrees_of_freedom);
        }
        check_close(mean["high"] - mean["predicted_y"],
                    t_critical(fewest) * std::sqrt(predictions), 1e-7);
    }
}

BOOST_AUTO_TEST_CASE(a_group_with_an_indicator_of_its_own_has_no_error_but_the_slope_has) {
    Generator generator(6);
    const std::string table = table_of("y,x,shop", 200, [&](int n) {
        const double x = bell(generator);
        return fmt::format("{:.4f},{:.4f},s{}", x + bell(generator), x, n % 20);
    });
    const fit::Result result = fit_text(table, "y ~ x + shop", by("shop"));
    const fit::Coefficient& x = result.coefficient("x");
    check_close(x.error, x.robust_error, 0.4);
    BOOST_TEST(std::isnan(result.coefficient("shops3").low));
    BOOST_TEST(has(fit::summary_of(result), "Without some one group"));
    BOOST_TEST(answers(result, "x,shop\n0,s3", IntervalKind::confidence).cells.at("low") ==
               "NA");
    BOOST_TEST(names_in(fit_text(table, "y ~ .", by("shop"))) == (Names{"(Intercept)", "x"}));
}

BOOST_AUTO_TEST_CASE(groups_of_one_row_give_hc3_however_many_and_on_any_threads) {
    Generator generator(7);
    const std::string table = table_of("y,x,id", 30'000, [&](int n) {
        return fmt::format("{:.4f},{},{}", bell(generator), n % 101,
                           n == 5 ? "" : fmt::format("p{}", n));
    });
    fit::Settings settings = by("id");
    const fit::Result result = fit_text(table, "y ~ x", settings);
    check_close(result.coefficient("x").error, result.coefficient("x").robust_error, 1e-10);
    BOOST_TEST(has(fit::summary_of(result), "1 dropped for missing cells (1 in id)"));
    settings.resources.workers.threads = 3;
    BOOST_TEST(fit::json_of(fit_text(table, "y ~ x", settings)) == fit::json_of(result));
}

BOOST_AUTO_TEST_CASE(a_confidence_interval_at_zero_is_the_intercepts) {
    Generator generator(8);
    const std::string uneven = table_of("y,x", 200, [&](int n) {
        return fmt::format("{:.4f},{}", n * bell(generator), 300 + n);
    });
    for (const std::string& table : {uneven, trend(0.8)(generator)}) {
        const fit::Result result = fit_text(table, "y ~ x", on_threads(1));
        const fit::Coefficient& intercept = result.coefficient("(Intercept)");
        const Answers mean = answers(result, "x\n0", IntervalKind::confidence);
        check_close(mean["high"] - mean["low"], intercept.high - intercept.low, 1e-3);
        BOOST_TEST(!has(mean.summary, "doubtful"));
    }
    const fit::Result runs = fit_text(trend(0.9)(generator), "y ~ x", on_threads(1));
    BOOST_TEST(answers(runs, "x\n900")["high"] >
               answers(runs, "x\n900", IntervalKind::confidence)["high"]);
}

BOOST_AUTO_TEST_CASE(a_drift_is_no_trend) {
    const std::string drift = "tests/fit/cases/drift.csv";
    const Json json = json_for(drift, "level ~ day");
    BOOST_TEST(json["clusters"]["method"] == "runs");
    BOOST_TEST(json["p_values"]["day"] > 0.5);
    BOOST_TEST(json["f_test"]["p_value"].is_null());
    const Json before = json_for(drift, "level ~ day", {"--independent"});
    check_close(before["p_values"]["day"], 0.018, 0.03);
    BOOST_TEST(before["robust_errors"] == json["robust_errors"]);
    BOOST_TEST(before["cv"]["rmse"] < json["cv"]["rmse"]);
    BOOST_TEST(
        has(fit_file(drift, "level ~ day", {"--folds", "10"}).out, "runs of rows (5 runs)"));
    BOOST_TEST(
        has(fit_file(drift, "level ~ day", {"--classical"}).out, "p-values are doubtful"));
    check_refusal(fit_file(drift, "level ~ 1", {"--group", "day", "--classical"}), 2,
                  {"choose one"});
    check_refusal(fit_file(drift, "level ~ 1", {"--group", "dya"}), 1, {"\"dya\"", "\"day\""});
    const TextFile one("y,g\n1,a\n2,a\n4,a\n");
    check_refusal(fit_file(one.path(), "y ~ 1", {"--group", "g"}), 1, {"two groups or more"});
}

BOOST_AUTO_TEST_CASE(beijings_air_shows_no_trend_and_the_calendar_does_not_predict_it) {
    const std::string air = "data/beijing_pm25.csv";
    const Json by_runs = json_for(air, "pm2.5 ~ No");
    const Json by_rows = json_for(air, "pm2.5 ~ No", {"--independent"});
    BOOST_TEST(by_runs["p_values"]["No"] > 0.5);
    BOOST_TEST(by_rows["p_values"]["No"] < 0.001);
    BOOST_TEST(by_rows["coefficients"]["No"] < 0);
    BOOST_TEST(by_runs["cluster_errors"]["No"] >
               5 * by_rows["robust_errors"]["No"].get<double>());
    const std::string weather = "pm2.5 ~ DEWP + TEMP + PRES + cbwd + Iws + factor(month)";
    const Json found =
        json_for(air, weather, {"--compare", weather + "*factor(day)"})["comparison"];
    BOOST_TEST(found["lead"] > 0);
    BOOST_TEST(found["f_test"].is_null());
}

BOOST_AUTO_TEST_CASE(
    a_formula_that_memorises_its_neighbours_is_compared_by_runs_in_either_place) {
    Generator generator(9);
    const std::string table = subjects(20)(generator);
    for (const auto& [first, second] :
         {std::pair{"y ~ x", "y ~ subject"}, {"y ~ subject", "y ~ x"}}) {
        fit::Settings settings;
        settings.compare = second;
        const fit::Comparison found = fit_text(table, first, settings).comparison.value();
        BOOST_TEST((found.clusters.dependence == Dependence::runs));
    }
}
