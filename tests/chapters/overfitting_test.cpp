// What chapter 4 says, checked against its program.
#include <support/programs.hpp>

#include <regress/data/sources.hpp>

#include <fmt/format.h>

using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

constexpr const char* program = "regress-overfitting";

// A value of the run that fits this degree alone.
double at_degree(int degree, const std::string& key, Words arguments = {}) {
    arguments.insert(arguments.end(), {"--degree", std::to_string(degree)});
    return values_of(program, arguments)[fmt::format("degree{}.{}", degree, key)];
}

// Targets that have nothing to do with their inputs.
std::string patternless_table(int rows) {
    std::string text = "cp,cp_new\n";
    for (int n = 1; n <= rows; ++n) {
        text += fmt::format("{},{}\n", 10 * n, n * n * 7919 % 1009);
    }
    return text;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_line_is_too_low_at_both_ends_of_both_sets) {
    const Values values = values_of(program);
    const regress::Split data = regress::lecture_pairs();
    for (const regress::Sample& set : {data.train, data.test}) {
        for (std::size_t n = 0; n < set.size(); ++n) {
            if (set.cp[n] < 100 || set.cp[n] > 500) {
                BOOST_TEST(set.cp_new[n] >
                           values["degree1.b"] + values["degree1.w1"] * set.cp[n]);
            }
        }
    }
    BOOST_TEST(values["degree1.test.rmse"] > values["degree1.train.rmse"]);
}

BOOST_AUTO_TEST_CASE(the_worked_example_comes_out_as_it_does_by_hand) {
    const Values values = values_of(program);
    BOOST_TEST(values["small.b"] == -1, tolerance(1e-12));
    BOOST_TEST(values["small.w"] == 2, tolerance(1e-12));
    const TextFile small("cp,cp_new\n1,2\n2,1\n3,6\n"); // Its residuals are 1, -2 and 1.
    BOOST_TEST(at_degree(1, "train.mae", {"--train", small.path()}) == 4.0 / 3,
               tolerance(1e-12));
}

BOOST_AUTO_TEST_CASE(the_best_answer_so_far_is_the_parabolas) {
    BOOST_TEST(at_degree(2, "prediction") == 829.056052, tolerance(1e-8));
}

BOOST_AUTO_TEST_CASE(the_normal_equations_give_the_librarys_parabola) {
    BOOST_TEST(values_of(program)["longhand.gap"] < 1e-7);
}

BOOST_AUTO_TEST_CASE(the_test_error_falls_levels_out_and_rises) {
    const Values values = values_of(program);
    for (const std::string set : {"train", "test"}) {
        const auto error = [&](int d) {
            return values[fmt::format("degree{}.{}.rmse", d, set)];
        };
        BOOST_TEST(error(2) / error(1) == 0.5, tolerance(0.1));
        BOOST_TEST(error(3) == error(2), tolerance(0.02));
    }
    BOOST_TEST(values["degree4.test.rmse"] > 1.5 * values["degree3.test.rmse"]);
    BOOST_TEST(values["degree5.test.rmse"] > values["degree0.test.rmse"]);
    BOOST_TEST(values["degree5.test.lowest_prediction"] < 0);
}

BOOST_AUTO_TEST_CASE(the_training_loss_never_rises_on_any_data) {
    const TextFile hat(patternless_table(30));
    for (const Words& data : {Words{}, Words{"--train", hat.path()}}) {
        double previous = at_degree(0, "train.rmse", data);
        for (int degree = 1; degree <= 9; ++degree) {
            const double error = at_degree(degree, "train.rmse", data);
            BOOST_TEST(error <= previous, "it rose at degree " << degree);
            previous = error;
        }
    }
}

BOOST_AUTO_TEST_CASE(the_mean_absolute_error_may_rise) {
    BOOST_TEST(at_degree(4, "train.mae") > at_degree(3, "train.mae"));
}

BOOST_AUTO_TEST_CASE(one_example_moves_degree_5_and_hardly_degree_2) {
    const Values values = values_of(program);
    BOOST_TEST(std::abs(values["nudge.parabola_shift"]) < values["nudge"] / 10);
    BOOST_TEST(values["nudge.shift"] > 4 * values["nudge"]);
}

BOOST_AUTO_TEST_CASE(the_sliders_frames_leave_the_named_values_alone) {
    const regress::Finished page = run(program, {"--page", "--json"});
    BOOST_TEST_REQUIRE(page.status == 0, page.err);
    BOOST_TEST(page.out == run(program, {"--no-figures", "--json"}).out);
}

BOOST_AUTO_TEST_CASE(choosing_on_the_test_set_is_optimistic) {
    const Values values = values_of(program);
    BOOST_TEST(values["chosen.degree"] == 3);
    BOOST_TEST(values["chosen.test.rmse"] == values["degree3.test.rmse"]);
    BOOST_TEST(values["halves.cuts"] == 252);
    // Both from exact rational fits.
    BOOST_TEST(values["halves.choosing"] == 54.9749764762, tolerance(1e-8));
    BOOST_TEST(values["halves.other"] == 65.2667448176, tolerance(1e-8));
}

BOOST_AUTO_TEST_CASE(the_things_to_try_come_out_as_described) {
    BOOST_TEST(at_degree(0, "b") == regress::mean(regress::lecture_pairs().train.cp_new),
               tolerance(1e-12));
    BOOST_TEST(at_degree(9, "train.rmse") < 0.05);
    BOOST_TEST(at_degree(9, "test.rmse") > 1e7);
    BOOST_TEST(at_degree(6, "test.rmse") < at_degree(5, "test.rmse"));
    BOOST_TEST(values_of(program, {"--nudge", "200"})["nudge.shift"] ==
                   2 * values_of(program)["nudge.shift"],
               tolerance(1e-8));
}

BOOST_AUTO_TEST_CASE(the_lectures_errors_appear_only_beside_its_own_pairs) {
    const TextFile own(patternless_table(12));
    const auto quotes_the_lecture = [](Words arguments) {
        arguments.emplace_back("--no-figures");
        const regress::Finished finished = run(program, arguments);
        BOOST_TEST_REQUIRE(finished.status == 0);
        return finished.out.find("test: ours") != std::string::npos;
    };
    BOOST_TEST(quotes_the_lecture({}));
    BOOST_TEST(!quotes_the_lecture({"--train", own.path()}));
    BOOST_TEST(!quotes_the_lecture({"--test", own.path()}));
}

BOOST_AUTO_TEST_CASE(the_smallest_files_that_settle_degree_5_are_drawn) {
    const TextFile six(patternless_table(6));
    const TextFile one(patternless_table(1));
    const regress::Finished finished =
        run(program, {"--train", six.path(), "--test", one.path()});
    BOOST_TEST(finished.status == 0, finished.err);
}

BOOST_AUTO_TEST_CASE(too_few_rows_or_too_high_a_degree_is_refused) {
    const TextFile five(patternless_table(5));
    check_refusal(run(program, {"--train", five.path()}), 1, {five.path(), "too few rows"});
    check_refusal(run(program, {"--degree", "10"}), 2, {"--degree"});
}
