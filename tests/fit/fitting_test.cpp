// The machinery against the book's own library, and on tables that are awkward to fit.
#include "fits.hpp"

#include "output/predictions.hpp"
#include "output/summary.hpp"

#include <regress/learning/least_squares.hpp>
#include <regress/learning/scaling.hpp>

#include <fmt/format.h>

#include <atomic>
#include <random>

using namespace regress;
using namespace regress::test;

namespace {

// The same rows as a file, and as the features of `y ~ factor(g) + a + b`.
struct Generated {
    std::string table = "g,a,b,y\n";
    Features features;
    Vector y;

    Generated(std::size_t rows, std::size_t levels) : y(rows) {
        std::mt19937 random(7);
        const auto uniform = [&] { return static_cast<double>(random() % 20'000) / 1000; };
        features.terms.assign(levels + 2, {"", Role::weight});
        features.terms[0].role = Role::bias;
        features.x = Matrix(rows, levels + 2, 0.0);
        for (std::size_t n = 0; n < rows; ++n) {
            const std::size_t level = n == 0 ? 1 : random() % (levels - 1) * 2 % levels;
            const double a = features.x(n, levels) = uniform();
            const double b = features.x(n, levels + 1) = 50 * uniform();
            features.x(n, 0) = features.x(n, level) = 1;
            y[n] = a - b / 100 + static_cast<double>(level) + 2 * uniform();
            table += fmt::format("{},{},{},{}\n", level, a, b, y[n]);
        }
    }

    [[nodiscard]] Features part(const Rows& rows) const {
        Features some = features;
        some.x = pick(features.x, rows);
        return some;
    }

    // Refits each fold from its rows, as chapter 9 would.
    [[nodiscard]] double cross_validated(double lambda, const fit::Settings& settings) const {
        const fit::FoldAssignment assignment({y.size()}, settings.folds, settings.seed);
        double squares = 0;
        for (std::size_t fold = 0; fold < settings.folds; ++fold) {
            Rows train;
            Rows held;
            for (std::size_t n = 0; n < y.size(); ++n) {
                (assignment.fold_of(n) == fold ? held : train).push_back(n);
            }
            const Scaling scaling = scaling_of(part(train));
            const Vector theta =
                least_squares(scaled(part(train), scaling), pick(y, train), lambda).theta;
            const Vector errors = pick(y, held) - times(scaled(part(held), scaling).x, theta);
            squares += inner_prod(errors, errors);
        }
        return std::sqrt(squares / static_cast<double>(y.size()));
    }
};

const std::string formula = "y ~ factor(g) + a + b";

bool has_note(const fit::Result& result, const std::string& phrase) {
    return fit::summary_of(result).find(phrase) != std::string::npos;
}

} // namespace

// 15 levels take the short cut for large factors, and 5 do not.
BOOST_AUTO_TEST_CASE(cross_validation_equals_refitting_each_fold) {
    for (const std::size_t levels : {5U, 15U}) {
        const Generated data(120, levels);
        for (const double lambda : {0.0, 3.0}) {
            fit::Settings settings = ridge(lambda);
            settings.folds = 7;
            settings.seed = static_cast<std::uint32_t>(levels);
            check_close(fit_text(data.table, formula, settings).validation.rmse,
                        data.cross_validated(lambda, settings), 1e-11);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_chosen_lambda_is_the_best_of_fifty) {
    const Generated data(40, 5);
    fit::Settings settings;
    settings.choose_lambda = true;
    const fit::Result result = fit_text(data.table, formula, settings);
    BOOST_TEST(result.lambda_scores.size() == 50U);
    for (const auto& [lambda, rmse] : result.lambda_scores) {
        check_close(rmse, data.cross_validated(lambda, settings), 1e-9);
        BOOST_TEST(result.validation.rmse <= rmse * (1 + 1e-12));
    }
    BOOST_TEST(result.coefficient("a").value ==
               fit_text(data.table, formula, ridge(result.lambda)).coefficient("a").value);
}

BOOST_AUTO_TEST_CASE(the_path_without_an_intercept_equals_single_fits) {
    const Generated data(40, 5);
    fit::Settings settings;
    settings.for_plots = true;
    for (const auto& [lambda, rmse] :
         fit_text(data.table, formula + "- 1", settings).lambda_scores) {
        check_close(rmse, fit_text(data.table, formula + "- 1", ridge(lambda)).validation.rmse,
                    1e-9);
    }
}

BOOST_AUTO_TEST_CASE(folds_are_balanced_and_follow_the_seed) {
    for (const int size : {100, 10'000}) {
        const std::size_t rows = 7 * static_cast<std::size_t>(size) + 3;
        const fit::FoldAssignment assignment({rows}, 7, 1);
        const fit::FoldAssignment other_seed({rows}, 7, 2);
        std::vector<int> sizes(7);
        int moved = 0;
        for (std::size_t row = 0; row < rows; ++row) {
            ++sizes[assignment.fold_of(row)];
            moved += assignment.fold_of(row) == other_seed.fold_of(row) ? 0 : 1;
        }
        BOOST_TEST(std::count(sizes.begin(), sizes.end(), size) == 4);
        BOOST_TEST(std::count(sizes.begin(), sizes.end(), size + 1) == 3);
        BOOST_TEST(moved > 5 * size);
    }
}

BOOST_AUTO_TEST_CASE(up_to_20000_rows_the_library_repeats_the_cross_validation) {
    for (const std::size_t rows : {120U, 20'000U}) {
        const Generated data(rows, 5);
        Generator generator(1);
        const std::vector<Rows> folds = deal(shuffled(row_numbers(rows), generator), 5);
        const Features line = polynomial("a", column(data.features.x, 5), 1);
        check_close(fit_text(data.table, "y ~ a").validation.rmse,
                    root_mean_square(cross_validate(line, data.y, folds).value()), 1e-11);
    }
}

BOOST_AUTO_TEST_CASE(threads_and_memory_change_nothing_in_a_long_table) {
    for (const std::size_t levels : {5U, 15U}) {
        const Generated data(40'000, levels);
        fit::Settings settings;
        settings.resources = {{1}};
        const fit::Result alone = fit_text(data.table, formula, settings);
        settings.resources = {{5}, 300'000};
        BOOST_TEST(fit::json_of(fit_text(data.table, formula, settings)) ==
                   fit::json_of(alone));

        const Vector theta = least_squares(data.features, data.y).theta;
        check_close(alone.coefficient("a").value, theta[levels], 1e-11);
        check_close(alone.train.mae, norm_1(data.y - times(data.features.x, theta)) / 40'000,
                    1e-11);
        check_close(alone.validation.rmse, data.cross_validated(0, settings), 1e-11);
    }
}

BOOST_AUTO_TEST_CASE(threads_change_nothing_in_a_wide_table) {
    const Generated data(3000, 401);
    fit::Settings settings;
    settings.choose_lambda = true;
    settings.resources = {{1}};
    const fit::Result alone = fit_text(data.table, formula, settings);
    settings.resources = {{5}};
    BOOST_TEST(fit::json_of(fit_text(data.table, formula, settings)) == fit::json_of(alone));
    check_close(fit_text(data.table, formula).coefficient("a").value,
                least_squares(data.features, data.y).theta[401], 1e-11);
}

BOOST_AUTO_TEST_CASE(of_two_mistakes_the_first_is_reported) {
    const std::string rows = Generated(10'000, 5).table.substr(8);
    check_refused("g,a,b,y\n" + rows + "1,oops,1,1\n" + rows + "1,2\n", formula, "line 10002");
}

BOOST_AUTO_TEST_CASE(a_failure_stops_the_workers_and_is_the_earliest) {
    std::atomic<int> started = 0;
    const auto job = [&](std::size_t index) {
        ++started;
        if (index >= 10) {
            throw Error(std::to_string(index));
        }
        return index;
    };
    BOOST_CHECK_EXCEPTION(Workers{4}.each("", 1000, job, [](std::size_t) {}), Error,
                          [](const Error& error) { return error.what() == std::string("10"); });
    BOOST_TEST(started < 20);
}

BOOST_AUTO_TEST_CASE(progress_is_reported) {
    std::string heard;
    fit::Settings settings;
    settings.resources.workers.progress = [&](const std::string& text) { heard += text + ";"; };
    fit_text(Generated(30'000, 5).table, formula, settings);
    BOOST_TEST(heard.find("reading: 30000 rows;fitting: 0%;") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(redundant_features_are_dropped_and_named) {
    std::string table = "y,c,f,third,one,square,few,lone\n";
    for (int n = 1; n <= 30; ++n) {
        const double c = n * n % 17 + n / 7.0;
        table += fmt::format("{},{:.15g},{:.15g},{:.15g},0.1,{:.15g},{},x\n", n % 7, c,
                             1.8 * c + 32, c / 3, c * c, 2000 + n % 3);
    }
    const fit::Result all = fit_text(table, "y ~ c + f + third + one + lone");
    BOOST_TEST(all.redundant == Names({"f", "third", "one", "lonex"}));
    check_close(all.coefficient("c").standard_error,
                fit_text(table, "y ~ c").coefficient("c").standard_error, 1e-12);
    BOOST_TEST(all.validation.undetermined.empty());
    BOOST_TEST(has_note(all, "f, third, one, lonex"));
    BOOST_TEST(fit_text(table, "y ~ square + poly(c, 2)").redundant == Names({"c^2"}));
    BOOST_TEST(fit_text(table, "y ~ poly(few, 4)").redundant == Names({"few^3", "few^4"}));

    const fit::Result shared = fit_text(table, "y ~ c + third + one", ridge(1));
    BOOST_TEST(shared.redundant == Names({"one"}));
    check_close(shared.coefficient("third").value, 3 * shared.coefficient("c").value, 1e-11);
}

BOOST_AUTO_TEST_CASE(a_rounded_copy_is_dropped_with_all_that_is_made_from_it) {
    std::string table = "y,cm,inches,age,g\n";
    for (int n = 1; n <= 40; ++n) {
        const int cm = 150 + n * n % 41;
        table += fmt::format("{},{},{:.8g},{},{}\n", n % 7, cm, cm / 2.54, n, "ab"[n % 2]);
    }
    const auto check = [&](const std::string& both, const std::string& one) {
        const fit::Result with = fit_text(table, "y ~ " + both);
        const fit::Result without = fit_text(table, "y ~ " + one);
        BOOST_TEST(names_in(with) == names_in(without), both);
        check_close(with.validation.rmse, without.validation.rmse, 1e-9);
    };
    check("cm + inches", "cm");
    check("inches + cm", "inches");
    check("cm + inches - 1", "cm - 1");
    check("log(cm) + log(inches)", "log(cm)");
    check("(cm + inches)*g", "cm*g");
    check("(cm + inches)*age", "cm*age");
    check("poly(cm, 3) + poly(inches, 3)", "poly(cm, 3)");
    BOOST_TEST(fit_text(table, "y ~ cm + inches", ridge(1e-6)).redundant.empty());
}

BOOST_AUTO_TEST_CASE(years_and_timestamps_are_no_copies) {
    std::string table = "y,second,start,end,year,square,cube\n";
    for (long n = 0; n < 30; ++n) {
        const long start = 1'700'000'000 + 86'400 * n;
        const long year = 1990 + n;
        const long duration = n * n % 59;
        table += fmt::format("{},{},{},{},{},{},{}\n", 2 * duration, 1'700'000'000 + n, start,
                             start + duration, year, year * year, year * year * year);
    }
    for (const std::string features :
         {"second", "start + end", "poly(year, 6)", "year + square + cube"}) {
        BOOST_TEST(fit_text(table, "y ~ " + features).redundant.empty(), features);
    }
    check_close(fit_text(table, "y ~ start + end").coefficient("end").value, 2, 1e-12);
}

BOOST_AUTO_TEST_CASE(rows_to_predict_come_back_from_disk_in_order) {
    std::string rows = "id,x\n";
    std::string expected = "id,x,predicted_y\n";
    for (int n = 0; n < 40'000; ++n) {
        const std::string row = fmt::format("\"{:06}\nb\",{}.0", n, n);
        rows += row + (n % 7 == 0 ? "\r\n\r\n" : "\r\n");
        expected += fmt::format("{},{}\n", row, 2 * n);
    }
    const fit::Result result = fit_text("y,x\n2,1\n4,2\n", "y ~ x");
    std::string written;
    fit::Predictions(csv::Input::of_text(rows, "rows"), result, fit::IntervalKind::none,
                     {{3}, 1000})
        .write_csv([&](const std::string& text) { written += text; });
    BOOST_TEST((written == expected));
}

BOOST_AUTO_TEST_CASE(more_features_than_rows) {
    const std::string table = "y,a,b,c,d\n1,2,7,1,8\n3,1,4,1,5\n9,2,6,5,3\n";
    const fit::Result exact = fit_text(table, "y ~ .");
    BOOST_TEST(exact.redundant == Names({"c", "d"}));
    BOOST_TEST(std::isnan(exact.coefficient("a").standard_error));
    BOOST_TEST(exact.validation.folds == 3U);
    BOOST_TEST(has_note(exact, "as many coefficients as rows"));
    BOOST_TEST(fit_text(table, "y ~ .", ridge(1)).coefficients.size() == 5U);
}

BOOST_AUTO_TEST_CASE(ridge_is_judged_against_least_squares) {
    // Sixty noisy readings of the target, in twelve rows.
    std::mt19937 random(1);
    std::string wide = "y";
    for (int column = 0; column < 60; ++column) {
        wide += fmt::format(",x{}", column);
    }
    for (std::size_t row = 0; row < 12; ++row) {
        wide += fmt::format("\n{}", 100 * row);
        for (int column = 0; column < 60; ++column) {
            wide += fmt::format(",{}", 100 * row + random() % 100);
        }
    }
    fit::Settings settings;
    settings.choose_lambda = true;
    const fit::Result helped = fit_text(wide, "y ~ .", settings);
    BOOST_TEST(helped.least_squares_rmse == fit_text(wide, "y ~ .").validation.rmse);
    BOOST_TEST(helped.lambda_scores.front().rmse < helped.least_squares_rmse / 2);
    BOOST_TEST(has_note(helped, "Ridge helps here"));
    BOOST_TEST(has_note(fit_text("y,x\n3,1\n5,2\n9,4\n13,6\n", "y ~ x", settings),
                        "Ridge does not help here"));
}

BOOST_AUTO_TEST_CASE(a_level_that_a_fold_lacks_is_named) {
    const fit::Result result =
        fit_text("y,g\n1,a\n2,a\n3,a\n5,b\n6,b\n8,b\n1,a\n7,b\n40,rare\n", "y ~ g");
    check_close(result.coefficient("grare").value, 38.25, 1e-13);
    BOOST_TEST(has_note(result, "could not determine grare"));
}

BOOST_AUTO_TEST_CASE(a_constant_target_has_no_r_squared) {
    for (const std::string y : {"0.1", "0"}) {
        const fit::Result result =
            fit_text(fmt::format("y,x\n{0},1\n{0},2\n{0},5\n", y), "y ~ x");
        BOOST_TEST(result.coefficient("(Intercept)").value == std::stod(y));
        BOOST_TEST(result.coefficient("x").value == 0);
        BOOST_TEST(result.numerics.is_accurate);
        BOOST_TEST(fit::json_of(result).find("\"r2\": null") != std::string::npos);
    }
}

BOOST_AUTO_TEST_CASE(numbers_that_cannot_be_fitted_are_refused) {
    check_refused("y,x\n1,2\n2,3\n\n3,0\n", "y ~ log(x)", "line 5, column \"x\"");
    check_refused("y,x\n1,2\n-2,3\n3,-1\n", "log(y) ~ log(x)", "line 3, column \"y\"");
    check_refused("y,x\n1,1e90\n2,3\n3,1\n", "y ~ poly(x, 4)", "\"x^2\" is too large");
    check_refused("y,x\n1,1e-200\n2,3e-200\n", "y ~ x", "\"x\" is too small");
    check_refused("y,x\n1,2\n", "y ~ x", "too few");
    check_refused("y,x\na,2\nb,3\n", "y ~ x", "\"a\" is not a number");
}

// Ten copies of each column share its weight, as if the penalty were a tenth. With so few rows,
// the copies take the triangles that keep no rows of zeros, and the columns alone do not.
BOOST_AUTO_TEST_CASE(a_wide_table_is_fitted_as_a_narrow_one_is) {
    constexpr int columns = 40;
    constexpr int copies = 10;
    std::mt19937 random(1);
    std::string narrow = "y";
    std::string wide = "y";
    for (int row = -1; row < 30; ++row) {
        for (int j = 0; j < columns; ++j) {
            const std::string cell =
                row < 0 ? fmt::format(",x{}_", j) : fmt::format(",{}", random() % 100);
            narrow += cell;
            for (int copy = 0; copy < copies; ++copy) {
                wide += row < 0 ? cell + std::to_string(copy) : cell;
            }
        }
        const std::string target = row < 29 ? fmt::format("\n{}", random() % 100) : "";
        narrow += target;
        wide += target;
    }
    for (const char* dotted : {"y ~ .", "y ~ . - 1"}) {
        fit::Settings chosen;
        chosen.choose_lambda = true;
        const fit::Result found = fit_text(wide, dotted, chosen);
        for (const std::size_t i : {25U, 40U}) {
            const auto [lambda, rmse] = found.lambda_scores[i];
            check_close(rmse, fit_text(narrow, dotted, ridge(lambda / copies)).validation.rmse,
                        1e-8);
        }
        const fit::Result expected = fit_text(narrow, dotted, ridge(found.lambda / copies));
        check_close(found.validation.rmse, expected.validation.rmse, 1e-8);
        check_close(copies * found.coefficient("x7_3").value, expected.coefficient("x7_").value,
                    1e-9);
    }
}
