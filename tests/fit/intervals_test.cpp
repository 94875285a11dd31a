// Intervals, p-values and their notes: against R, and on trial where the truth is known.
#include "output/summary.hpp"
#include "trials.hpp"

#include <support/programs.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <fstream>

using namespace regress;
using namespace regress::test;
using fit::IntervalKind;
using Json = nlohmann::json;

namespace {

// y = 1 + 2x - z, and noise whose size may depend on x.
std::string world(Generator& generator, int rows, double (*noise_at)(double)) {
    return table_of("y,x,z", rows, [&](int) {
        const double x = bell(generator);
        const double z = bell(generator) + x / 2;
        return fmt::format("{:.6f},{:.6f},{:.6f}",
                           1 + 2 * x - z + noise_at(x) * bell(generator), x, z);
    });
}

double even(double) {
    return 1;
}

double bow_tie(double x) {
    return std::abs(x);
}

double funnel(double x) {
    return std::exp(x / 2);
}

fit::Result fit_file(const std::filesystem::path& path, const std::string& formula,
                     bool classical = false) {
    return fit::fit_table(csv::Input::open(path), formula, on_threads(1, classical));
}

// Returns how many numbers there were. intervals.R says how to renew them.
std::size_t check_against_r(const std::filesystem::path& folder) {
    std::ifstream file(source_folder() / "tests/fit/intervals.tsv");
    std::size_t count = 0;
    for (std::string line; std::getline(file, line);) {
        const Names cells = split(line, "\t");
        if (exists(folder / cells[0])) {
            BOOST_TEST_INFO_SCOPE(line);
            const Json json =
                Json::parse(fit::json_of(fit_file(folder / cells[0], cells[1], true)));
            check_close(json.at(Json::json_pointer(cells[2])), std::stod(cells[3]), 1e-8);
            ++count;
        }
    }
    return count;
}

const std::filesystem::path& simulated() {
    static const std::filesystem::path path = source_folder() / "data/simulated.csv";
    return path;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_simulated_table_agrees_with_r) {
    BOOST_TEST(check_against_r(source_folder() / "data") > 50U);
    const Answers found = answers(fit_file(simulated(), "log(cp_new) ~ log(cp) + species"),
                                  "cp,species\n200,Pidgey");
    check_close(found["low_log(cp_new)"], 5.8273103139, 1e-10);
    check_close(found["high_log(cp_new)"], 6.0384137193, 1e-10);
    check_close(found["low"], std::exp(5.8273103139), 1e-9);
    check_close(found["high"], std::exp(6.0384137193), 1e-9);
}

BOOST_AUTO_TEST_CASE(the_exercises_on_cars_agree_with_r, *needs_outside_data("tables")) {
    BOOST_TEST(check_against_r(outside_data() / "tables") > 100U);
    const std::filesystem::path cars = outside_data() / "tables/Auto.csv";
    const fit::Result line = fit_file(cars, "mpg ~ horsepower", true);
    const Answers mean = answers(line, "horsepower\n98", IntervalKind::confidence);
    check_close(mean["low"], 23.973078961, 1e-10);
    check_close(mean["high"], 24.961075344, 1e-10);
    const Answers one = answers(line, "horsepower\n98");
    check_close(one["low"], 14.809396071, 1e-10);
    check_close(one["high"], 34.124758234, 1e-10);

    const fit::Result all = fit_file(cars, "mpg ~ . - name", true);
    check_close(all.inference.largest_leverage, 0.189912886026, 1e-10);
    BOOST_TEST(has(fit::summary_of(all), "F(7, 384) = 252.4"));
    BOOST_TEST(has(fit::summary_of(all), "displacement (VIF 21.8)"));
    BOOST_TEST(!has(fit::summary_of(fit_file(cars, "mpg ~ poly(horsepower, 2)")), "VIF"));
}

BOOST_AUTO_TEST_CASE(robust_intervals_keep_their_promise_whatever_the_noise,
                     *boost::unit_test::label("simulation")) {
    constexpr int worlds = 1500;
    Generator generator(1);
    for (const auto noise_at : {even, bow_tie, funnel}) {
        std::map<std::string, double> held;
        double classical = 0;
        double uneven = 0;
        for (int i = 0; i < worlds; ++i) {
            const fit::Result result =
                fit_text(world(generator, 200, noise_at), "y ~ x + z", on_threads(1));
            for (const auto& [name, truth] :
                 {std::pair{"(Intercept)", 1}, {"x", 2}, {"z", -1}}) {
                const fit::Coefficient& each = result.coefficient(name);
                held[name] += each.low < truth && truth < each.high ? 1 : 0;
            }
            const fit::Coefficient& x = result.coefficient("x");
            classical += std::abs(x.value - 2) < 1.972 * x.standard_error ? 1 : 0;
            uneven += result.inference.has_uneven_noise ? 1 : 0;
        }
        for (const auto& [name, count] : held) {
            BOOST_TEST_MESSAGE(name << " held in " << count / worlds);
            BOOST_TEST(std::abs(count / worlds - 0.95) < 0.02, name << ": " << count / worlds);
        }
        BOOST_TEST_MESSAGE("classical " << classical / worlds << ", uneven "
                                        << uneven / worlds);
        BOOST_TEST((classical / worlds > 0.93) == (noise_at == even));
        BOOST_TEST((noise_at == even ? uneven < 0.03 * worlds : uneven > 0.9 * worlds), uneven);
    }
}

BOOST_AUTO_TEST_CASE(four_noisy_rows_get_three_degrees_of_freedom) {
    constexpr int worlds = 1500;
    Generator generator(2);
    double held = 0;
    for (int i = 0; i < worlds; ++i) {
        const std::string table = table_of("y,g", 40, [&](int n) {
            return fmt::format("{:.6f},{}", (n < 4 ? 30 : 1) * bell(generator),
                               n < 4 ? "few" : "many");
        });
        const fit::Result result = fit_text(table, "y ~ g - 1", on_threads(1));
        const fit::Coefficient& few = result.coefficient("gfew");
        held += few.low < 0 && 0 < few.high ? 1 : 0;
        if (i == 0) {
            check_close(few.degrees_of_freedom, 3, 1e-12);
            BOOST_TEST(has(fit::summary_of(result), "handful of rows decide gfew (4)."));
        }
    }
    BOOST_TEST(held / worlds > 0.94);
}

// R gave these from the whole hat matrix.
BOOST_AUTO_TEST_CASE(the_ratios_have_the_exact_degrees_of_freedom_nearly_and_cooks_distances) {
    const fit::Result ratios = fit_file(simulated(), "cp_new ~ species:cp - 1");
    const std::vector<double> exact = {2.534, 4.866, 16.63, 9.317};
    for (std::size_t j = 0; j < exact.size(); ++j) {
        const double share = ratios.coefficients[j].degrees_of_freedom / exact[j];
        BOOST_TEST((share > 0.55 && share < 1.02), share);
    }
    check_close(ratios.inference.influential.at(0).distance, 2.71973732534, 1e-10);
    BOOST_TEST(has(fit::summary_of(ratios), "without line 75 (2.7), line 71 (0.6)."));
    BOOST_TEST(has(answers(ratios, "species,cp\nEevee,500").summary, "noise is uneven"));
}

BOOST_AUTO_TEST_CASE(rows_that_cannot_show_their_noise_give_no_interval) {
    const std::string table = "y,g\n1,a\n2,a\n\n4,a\nNA,a\n9,lone\n7,twin\n7,twin\n3,b\n5,b\n";
    const fit::Result result = fit_text(table, "y ~ g - 1");
    for (const fit::Coefficient& each : result.coefficients) {
        const bool is_unknown = each.name == "glone" || each.name == "gtwin";
        BOOST_TEST(std::isnan(each.low) == is_unknown, each.name);
        BOOST_TEST(std::isnan(each.p_value) == is_unknown, each.name);
    }
    BOOST_TEST(has(fit::summary_of(result), "No other row is like line 7:"));
    BOOST_TEST(fit_text(table, "y ~ g - 1", on_threads(1, true)).coefficient("glone").low < 9);
    const fit::Result exact = fit_text("y,x\n0.3,1\n0.6,2\n0.9,3\n1.2,4\n", "y ~ x");
    BOOST_TEST(std::isnan(exact.coefficient("(Intercept)").p_value));
}

// The same model, by each path: dense or sparse rows, and doubles or double-double.
BOOST_AUTO_TEST_CASE(a_slopes_error_does_not_depend_on_how_the_rest_is_written) {
    Generator generator(3);
    std::string header = "y,x,year,t,g";
    for (int level = 1; level < 90; ++level) {
        header += fmt::format(",d{}", level);
    }
    const std::string table = table_of(header, 700, [&](int n) {
        const double x = bell(generator);
        std::string row = fmt::format("{:.5f},{:.5f},{},{},g{}", x + x * bell(generator), x,
                                      2000 + n % 23, n % 23 - 11, n % 90);
        for (int level = 1; level < 90; ++level) {
            row += n % 90 == level ? ",1" : ",0";
        }
        return row;
    });
    const fit::Coefficient plain =
        fit_text(table, "y ~ . - year - g + poly(t, 5)").coefficient("x");
    for (const char* formula : {"y ~ x + poly(t, 5) + g", "y ~ x + poly(year, 5) + g",
                                "y ~ . - t - g + poly(year, 5)"}) {
        const fit::Coefficient other = fit_text(table, formula).coefficient("x");
        check_close(other.robust_error, plain.robust_error, 1e-9);
        check_close(other.low, plain.low, 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(threads_change_no_digit) {
    Generator generator(4);
    const std::string table = world(generator, 90'000, funnel);
    const auto json = [&](std::size_t threads) {
        return fit::json_of(fit_text(table, "y ~ poly(x, 4)*poly(z, 3)", on_threads(threads)));
    };
    BOOST_TEST(json(1) == json(3));
}

BOOST_AUTO_TEST_CASE(far_rows_are_named) {
    const std::string table = table_of(
        "y,a,b", 100, [](int n) { return fmt::format("{},{},{}", n + n % 7, n, n + n % 3); });
    const std::string rows = "a,b\n50,51\n10,90\n101,102\n,1\n400,401\n";
    fit::Settings settings = on_threads(1);
    BOOST_TEST(has(answers(fit_text(table, "y ~ a + b", settings), rows).summary,
                   "training row: line 3, line 6."));
    settings.lambda = 1;
    BOOST_TEST(
        has(answers(fit_text(table, "y ~ a + b", settings), rows, IntervalKind::none).summary,
            "training row: line 6."));
}

BOOST_AUTO_TEST_CASE(a_falling_transform_swaps_the_ends_and_may_leave_one_open) {
    const fit::Result result = fit_text("y,x\n1,1\n0.52,2\n0.33,3\n0.26,4\n0.2,5\n", "1/y ~ x");
    const Answers inside = answers(result, "x\n3");
    check_close(inside["low"], 1 / inside["high_1/y"], 1e-14);
    check_close(inside["high"], 1 / inside["low_1/y"], 1e-14);
    const Answers open = answers(result, "x\n0.1");
    BOOST_TEST((open["low"] > 0 && open.cells.at("high") == "NA"));
}

BOOST_AUTO_TEST_CASE(the_table_fits_in_80_columns) {
    const std::string text = fit::coefficient_text(
        fit_file(simulated(), "cp_new ~ species*log(cp)*I(weight/1000000)"));
    BOOST_TEST(has(text, "speciesPidgey:log(cp):I(weight/"));
    for (const std::string& line : split(text, "\n")) {
        BOOST_TEST(line.size() <= 80U, line);
    }
}

BOOST_AUTO_TEST_CASE(the_options) {
    const TextFile rows("cp\n100\n");
    const auto fit_with = [](Words options) {
        options.insert(options.begin(), {simulated(), "cp_new ~ cp"});
        return run("regress-fit", options);
    };
    const fit::Result result = fit_file(simulated(), "cp_new ~ cp");
    BOOST_TEST(has(fit_with({"--predict", rows.path(), "--interval", "confidence"}).out,
                   answers(result, "cp\n100", IntervalKind::confidence).cells.at("high")));
    BOOST_TEST(has(fit_with({"--classical"}).out, "The noise is uneven"));
    check_refusal(fit_with({"--interval", "prediction"}), 2, {"--predict"});
    check_refusal(fit_with({"--classical", "--lambda", "1"}), 2, {"ridge"});
    check_refusal(
        fit_with({"--predict", rows.path(), "--interval", "prediction", "--lambda", "cv"}), 2,
        {"ridge"});
}
