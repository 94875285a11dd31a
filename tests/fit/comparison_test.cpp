// The error bar of cross-validation, and --compare.
#include "fits.hpp"

#include "output/summary.hpp"

#include <regress/learning/least_squares.hpp>
#include <regress/support/files.hpp>

#include <support/programs.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

using namespace regress;
using namespace regress::test;

namespace {

const std::string logs = "log(price) ~ log(area) + district";

std::string flats_file() {
    return source_folder() / "chapters/10_your_data/flats.csv";
}

fit::Comparison compared(const std::string& first, const std::string& second,
                         fit::Settings settings = {},
                         const std::string& table = read_file(flats_file())) {
    settings.compare = second;
    return fit_text(table, first, settings).comparison.value();
}

// y grows by a share with x, and g has no effect.
struct Growth {
    std::string table = "y,x,g\n";
    Vector x;
    Vector y;

    explicit Growth(std::size_t rows) : x(rows), y(rows) {
        std::mt19937 random(3);
        for (std::size_t n = 0; n < rows; ++n) {
            x[n] = static_cast<double>(random() % 2000) / 1000;
            y[n] = std::exp(x[n] + static_cast<double>(random() % 500) / 1000);
            table += fmt::format("{},{},{}\n", y[n], x[n], "abc"[n % 3]);
        }
    }

    // Each row's prediction by a line through the other folds, refitted as chapter 9 would.
    [[nodiscard]] Vector held_out(const Vector& target) const {
        const fit::FoldAssignment assignment({x.size()}, 5, 1);
        Vector predicted(x.size());
        for (std::size_t fold = 0; fold < 5; ++fold) {
            Rows train;
            Rows held;
            for (std::size_t n = 0; n < x.size(); ++n) {
                (assignment.fold_of(n) == fold ? held : train).push_back(n);
            }
            Features line;
            line.terms = {{"", Role::bias}, {"", Role::weight}};
            line.x = Matrix(train.size(), 2, 1.0);
            column(line.x, 1) = pick(x, train);
            const Vector theta = least_squares(line, pick(target, train)).theta;
            for (const std::size_t n : held) {
                predicted[n] = theta[0] + theta[1] * x[n];
            }
        }
        return predicted;
    }
};

void check_bar(Interval found, const Vector& errors) {
    check_close(found.low, error_bar(errors).low, 1e-10);
    check_close(found.high, error_bar(errors).high, 1e-10);
}

} // namespace

BOOST_AUTO_TEST_CASE(the_bars_and_the_difference_are_those_of_chapter_9) {
    for (const std::size_t rows : {40U, 20'000U}) {
        const Growth data(rows);
        const Vector plain = data.y - data.held_out(data.y);
        const Vector logged =
            data.y - each(data.held_out(each(data.y, [](double v) { return std::log(v); })),
                          [](double v) { return std::exp(v); });
        check_bar(fit_text(data.table, "y ~ x").validation.error_bar, plain);
        const fit::Comparison found = compared("log(y) ~ x", "y ~ x", {}, data.table);
        BOOST_TEST(found.units == "y");
        check_close(found.candidates[0].rmse, root_mean_square(logged), 1e-10);
        check_bar(found.candidates[0].error_bar, logged);
        check_bar(found.candidates[1].error_bar, plain);
        check_close(found.difference, paired_lead(logged, plain), 1e-9);
        BOOST_TEST(!found.nested);
    }
}

BOOST_AUTO_TEST_CASE(each_formula_scores_as_it_would_alone) {
    fit::Settings chosen;
    chosen.choose_lambda = true;
    for (const fit::Settings& settings : {fit::Settings{}, ridge(3), chosen}) {
        const Names formulas = {"price ~ rooms", "price ~ poly(area, 3)*district"};
        const fit::Comparison found = compared(formulas[0], formulas[1], settings);
        for (std::size_t k = 0; k < 2; ++k) {
            const fit::Result alone = fit_text(read_file(flats_file()), formulas[k], settings);
            check_close(found.candidates[k].rmse, alone.validation.rmse, 1e-10);
            check_close(found.candidates[k].error_bar.high, alone.validation.error_bar.high,
                        1e-10);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_useless_column_is_not_preferred_and_a_useful_one_is) {
    for (unsigned seed = 1; seed <= 30; ++seed) {
        fit::Settings settings;
        settings.seed = seed;
        BOOST_TEST(compared(logs, logs + " + rooms", settings).difference >
                   -fit::clear_difference);
        BOOST_TEST(compared("price ~ area*district", "price ~ area*district + rooms", settings)
                       .difference > -fit::clear_difference);
        BOOST_TEST(compared("log(price) ~ log(area)", logs, settings).better().value() == 1U);
    }
    BOOST_TEST(compared("price ~ area + district", "price ~ district + I(area/3)").difference ==
               0);
}

// The expected values are from anova() in R.
BOOST_AUTO_TEST_CASE(nested_models_get_an_f_test) {
    const auto check = [](const char* smaller, const char* larger, fit::NestedTest expected) {
        for (const fit::Comparison& each :
             {compared(smaller, larger), compared(larger, smaller)}) {
            const fit::NestedTest found = each.nested.value();
            check_close(found.f, expected.f, 1e-5);
            check_close(found.p_value, expected.p_value, 1e-4);
            BOOST_TEST(found.added == expected.added);
            BOOST_TEST(found.spare_rows == expected.spare_rows);
        }
    };
    check("price ~ area + district", "price ~ area*district", {39.44253, 2, 54, 2.7591e-11});
    check("price ~ area + rooms", "price ~ area + factor(rooms)", {1.85821, 3, 54, 0.14766});
    check("price ~ area:district - 1", "price ~ poly(area, 2)*district",
          {1.27197, 6, 51, 0.28677});
    BOOST_TEST(!compared("price ~ rooms", "price ~ area + district").nested);
    BOOST_TEST(!compared("price ~ area", "price ~ poly(area, 3) - 1").nested);
    BOOST_TEST(!compared("price ~ area", "price ~ area + rooms", ridge(1)).nested);
}

BOOST_AUTO_TEST_CASE(a_factor_is_nested_only_if_every_level_is) {
    for (const bool has_exception : {false, true}) {
        std::string table = "y,shop,town\n";
        for (int n = 0; n < 600; ++n) {
            table += fmt::format("{},s{},t{}\n", n * n % 101, n % 60,
                                 has_exception && n == 7 ? 20 : n % 30);
        }
        fit::Settings settings;
        settings.independent = true;
        for (const char* smaller : {"y ~ town", "y ~ town - 1"}) {
            BOOST_TEST(compared(smaller, "y ~ shop", settings, table).nested.has_value() !=
                       has_exception);
        }
    }
}

BOOST_AUTO_TEST_CASE(threads_and_memory_change_nothing) {
    const Growth data(40'000);
    fit::Settings settings;
    settings.compare = "y ~ x*g";
    settings.resources = {{1}};
    const std::string alone = fit::json_of(fit_text(data.table, "y ~ x", settings));
    settings.resources = {{5}, 300'000};
    BOOST_TEST(fit::json_of(fit_text(data.table, "y ~ x", settings)) == alone);
}

BOOST_AUTO_TEST_CASE(only_rows_complete_for_both_are_used) {
    const TextFile table("y,x,z\n1,1,NA\n2,3,5\n4,4,1\n5,6,2\n7,9,5\n9,9,3\n");
    const TextFile rows("x\n2\n");
    const Finished finished = run("regress-fit", {table.path(), "y ~ x", "--compare",
                                                  "y ~ log(z)", "--predict", rows.path()});
    BOOST_TEST(has(finished.err, "5 rows used, 1 dropped for missing cells (1 in z)"),
               finished.err);
    BOOST_TEST(has(finished.err, "paired difference"));
    BOOST_TEST(has(finished.out, "x,predicted_y\n2,"));
}

BOOST_AUTO_TEST_CASE(the_json_from_standard_input) {
    const Finished finished =
        run_process({"sh", "-c", R"(cat "$1" | "$0" - "$2" --compare "$2 + rooms" --json)",
                     build_folder() / "bin/regress-fit", flats_file(), logs});
    const auto json = nlohmann::json::parse(finished.out);
    const auto& comparison = json["comparison"];
    BOOST_TEST(comparison["units"] == "log(price)");
    BOOST_TEST(comparison["better"].is_null());
    BOOST_TEST(has(comparison["verdict"], "prefer the first, which is simpler"));
    BOOST_TEST(comparison["second"]["coefficients"] == 5);
    BOOST_TEST(comparison["f_test"]["df"].dump() == "[1,55]");
    check_close(comparison["first"]["error_bar"][0], json["cv"]["error_bar"][0], 1e-12);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_compared_is_refused) {
    const auto with = [](const std::string& second) {
        return run("regress-fit", {flats_file(), "price ~ area", "--compare", second});
    };
    check_refusal(with("rooms ~ area"), 2, {"must predict \"price\""});
    check_refusal(with("I(price^2) ~ area"), 2, {"cannot be turned back"});
    check_refusal(with(""), 2, {});
    check_refusal(with("price ~ roms"), 1, {"did you mean"});
    check_refusal(with("price ~ log(rooms - 1)"), 1, {"line", "log of 0"});
}
