// What chapter 6 says, checked against its program.
#include <support/programs.hpp>

#include <cmath>

using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

Values ridge(const std::string& source, Words knobs = {}) {
    knobs.insert(knobs.end(), {"--data", source});
    return values_of("regress-regularization", knobs);
}

// The whole chapter, which is played once for each table.
const Values& chapter(const std::string& source) {
    static std::map<std::string, Values> played;
    if (played.count(source) == 0) {
        played[source] = ridge(source);
    }
    return played[source];
}

// The start of the keys for lambda = 10^exponent.
std::string at(int exponent) {
    return "lambda1e" + std::to_string(exponent);
}

} // namespace

TEST_ON_BOTH_TABLES(noise_is_amplified_by_the_length_of_the_weights) {
    const Values& values = chapter(source);
    for (const std::string model : {"noise.plain", "noise.ridge"}) {
        BOOST_TEST(values[model + ".measured"] == values[model + ".derived"], tolerance(0.03));
    }
    BOOST_TEST(values["noise.plain.measured"] > 1000 * values["noise.ridge.measured"]);
}

TEST_ON_BOTH_TABLES(one_weight_is_halved_when_lambda_is_the_spread) {
    const Values& values = chapter(source);
    BOOST_TEST(values["one.library"] == values["one.longhand"], tolerance(1e-12));
    BOOST_TEST(values["one.library"] == values["one.plain"] / 2, tolerance(1e-12));
}

TEST_ON_BOTH_TABLES(extra_rows_find_the_bottom_of_the_ridge_loss) {
    const Values& values = chapter(source);
    BOOST_TEST(values["rows.gap"] < 1e-8);
    BOOST_TEST(values["rows.gradient"] < 1e-12 * values["rows.gradient_at_zero"]);
}

TEST_ON_BOTH_TABLES(weights_shorten_and_training_error_rises) {
    const Values& values = chapter(source);
    for (int exponent = 0; exponent <= 12; ++exponent) {
        const std::string before = exponent == 0 ? "lambda0" : at(exponent - 1);
        BOOST_TEST(values[at(exponent) + ".length"] < values[before + ".length"]);
        BOOST_TEST(values[at(exponent) + ".train.rmse"] > values[before + ".train.rmse"]);
    }
}

TEST_ON_BOTH_TABLES(test_error_falls_and_then_rises) {
    const Values& values = chapter(source);
    BOOST_TEST(values["best.lambda"] == 1e4);
    BOOST_TEST(values["best.rmse"] == values["lambda1e4.test.rmse"], tolerance(1e-12));
    BOOST_TEST(values["best.rmse"] < values["lambda0.test.rmse"] / 4);
    BOOST_TEST(values["lambda1e12.test.rmse"] > 3 * values["best.rmse"]);
    for (int exponent = 1; exponent <= 12; ++exponent) {
        const bool falls =
            values[at(exponent) + ".test.rmse"] < values[at(exponent - 1) + ".test.rmse"];
        BOOST_TEST(falls == (exponent <= 4));
    }
}

TEST_ON_BOTH_TABLES(a_huge_price_leaves_each_species_average) {
    const Values averages = values_of("regress-species", {"--data", source, "--columns", "4"});
    const Values crushed = ridge(source, {"--lambda", "1e20"});
    for (const std::string key : {"model.theta0", "model.theta3", "model.test.rmse"}) {
        BOOST_TEST(crushed[key] == averages[key], tolerance(1e-6));
    }
    BOOST_TEST(chapter(source)["largest.test.rmse"] == averages["model.test.rmse"],
               tolerance(0.05));
    BOOST_TEST(ridge(source, {"--lambda", "1e20", "--model", "all-penalised"})["model.theta3"] <
               1e-9);
}

TEST_ON_BOTH_TABLES(only_free_biases_follow_a_shift_of_the_targets) {
    const Values& values = chapter(source);
    BOOST_TEST(values["free.shifted"] == values["free.unshifted"], tolerance(1e-9));
    BOOST_TEST(values["penalised.unshifted"] == values["free.unshifted"], tolerance(0.1));
    BOOST_TEST(values["penalised.shifted"] > 2 * values["penalised.unshifted"]);
}

TEST_ON_BOTH_TABLES(units_matter_to_ridge_and_not_to_least_squares) {
    const Values& values = chapter(source);
    BOOST_TEST(values["grams.plain"] == values["lambda0.test.rmse"], tolerance(1e-8));
    BOOST_TEST(values["grams.moderate"] > 1.5 * values["lambda1e4.test.rmse"]);
    BOOST_TEST(values["grams.best"] > 1.3 * values["best.rmse"]);
}

TEST_ON_BOTH_TABLES(choosing_lambda_on_the_test_set_flatters_it) {
    const Values& values = chapter(source);
    BOOST_TEST(values["fair.rmse"] > 1.1 * values["best.rmse"]);
}

TEST_ON_BOTH_TABLES(ridge_beats_the_lines_here_but_not_on_most_tables) {
    const Values& values = chapter(source);
    BOOST_TEST(values["best.rmse"] < values["lines.test.rmse"]);
    BOOST_TEST(values["seeds.count"] == 500);
    BOOST_TEST(values["seeds.over_full"] > 60);
    BOOST_TEST(values["seeds.over_lines"] < 45);
}

TEST_ON_BOTH_TABLES(the_answer_is_the_fitted_formula_for_the_examples_pidgey) {
    const Values fit = ridge(source, {"--lambda", "1e4"});
    const std::map<int, double> features{{0, 1},          {4, 400},      {8, 400 * 400},
                                         {12, 60},        {13, 60 * 60}, {14, 0.3},
                                         {15, 0.3 * 0.3}, {16, 1.9},     {17, 1.9 * 1.9}};
    double sum = 0;
    for (const auto& [column, x] : features) {
        sum += x * fit["model.theta" + std::to_string(column)];
    }
    BOOST_TEST(chapter(source)["answer.ridge"] == sum, tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(the_three_points_shrink_as_worked_by_hand) {
    const TextFile file(
        "species,cp,hp,weight,height,cp_new\nA,1,1,1,1,1\nA,2,1,1,1,3\nA,3,1,1,1,5\n");
    for (const auto& [lambda, w] :
         std::map<std::string, double>{{"0", 2}, {"2", 1}, {"6", 0.5}, {"38", 0.1}}) {
        const Values values =
            values_of("regress-regularization", {"--train", file.path(), "--test", file.path(),
                                                 "--model", "line", "--lambda", lambda});
        BOOST_TEST(values["model.theta1"] == w, tolerance(1e-9));
        BOOST_TEST(values["model.theta0"] == 3 - 2 * w, tolerance(1e-9));
    }
}

TEST_ON_BOTH_TABLES(the_knobs_reproduce_the_chapter) {
    const Values& bare = chapter(source);
    BOOST_TEST(ridge(source, {"--lambda", "100"})["model.test.rmse"] ==
               bare["lambda1e2.test.rmse"]);
    BOOST_TEST(ridge(source, {"--model", "grams"})["model.test.rmse"] ==
               bare["grams.moderate"]);
    const Words line{"--model", "line", "--lambda", std::to_string(bare["one.spread"])};
    BOOST_TEST(ridge(source, line)["model.theta1"] == bare["one.longhand"], tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(the_lectures_lambda_enters_squared, *needs_outside_data()) {
    const Values& values = chapter("real");
    const std::vector<std::pair<double, double>> printed{{2.3, 68.7}, {3.5, 25.7}, {4.1, 11.1},
                                                         {5.6, 12.8}, {6.3, 18.7}, {8.5, 26.8}};
    int exponent = 0;
    for (const auto& [train, test] : printed) {
        BOOST_TEST(std::abs(values[at(2 * exponent) + ".train.lecture_error"] - train) < 0.05);
        BOOST_TEST(std::abs(values[at(2 * exponent) + ".test.lecture_error"] - test) < 0.05);
        ++exponent;
    }
}

TEST_ON_BOTH_TABLES(the_lectures_figures_stand_only_beside_its_data) {
    const std::string text =
        run("regress-regularization", {"--data", source, "--no-figures"}).out;
    BOOST_TEST((text.find("Beside the lecture") != std::string::npos) == (source == "real"));
}

BOOST_AUTO_TEST_CASE(a_penalty_fits_fewer_rows_than_parameters) {
    const TextFile few("species,cp,hp,weight,height,cp_new\nAnt,1,1,1,1,10\nAnt,3,2,1,1,20\n");
    const auto with = [&](const std::string& lambda) {
        return Words{"--train", few.path(), "--test", few.path(), "--lambda", lambda};
    };
    BOOST_TEST(values_of("regress-regularization", with("1"))["model.train.rmse"] < 1);
    check_refusal(run("regress-regularization", with("0")), 1, {few.path(), "too few rows"});
}

BOOST_AUTO_TEST_CASE(a_negative_lambda_is_refused) {
    check_refusal(run("regress-regularization", {"--lambda", "-1"}), 2, {"--lambda", "-1"});
}
