// What the chapter programs print about tables in other units and of other shapes.
#include <support/programs.hpp>

#include <regress/presentation/numbers.hpp>

#include <fmt/format.h>

#include <regex>

using namespace regress;
using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

// Each input from 1 to 12 twice, with targets that lie `noise` above and below the line
// 50 + slope * input. So that line is the best, and its RMSE is `noise`, all before the units.
struct Shape {
    double x_unit = 1;
    double y_unit = 1;
    double slope = 2;
    double noise = 3;
    Words species{"ash", "oak"};

    [[nodiscard]] std::string csv() const {
        std::string text = "species,cp,hp,weight,height,cp_new\n";
        for (std::size_t n = 0; n < 24; ++n) {
            const std::size_t pair = n / 2;
            const auto x = static_cast<double>(pair + 1);
            const double y = 50 + slope * x + (n % 2 == 0 ? noise : -noise);
            text += fmt::format("{},{},{},{},{},{}\n", species[pair % species.size()],
                                x * x_unit, n * n % 7, n * n % 11, n * n % 13, y * y_unit);
        }
        return text;
    }
};

const Shape tiny{1e-6, 1e-4};
const Shape huge_and_falling{1e15, 1e7, -7, 3, {"only one"}};
const Shape negative{-1, -1e-4};

Words on(const TextFile& file, Words knobs = {}) {
    knobs.insert(knobs.end(), {"--train", file.path(), "--test", file.path()});
    return knobs;
}

std::string printed(const std::string& chapter, const Shape& shape, Words knobs = {}) {
    const TextFile file(shape.csv());
    knobs.emplace_back("--no-figures");
    const Finished finished = run("regress-" + chapter, on(file, knobs));
    BOOST_TEST_REQUIRE(finished.status == 0, finished.err);
    return finished.out;
}

// The number that follows `words`.
double number_after(const std::string& words, const std::string& text) {
    BOOST_TEST_REQUIRE(has(text, words), "'" << words << "' is not in\n" << text);
    std::string rest = text.substr(text.find(words) + words.size());
    rest.erase(std::remove(rest.begin(), rest.end(), ','), rest.end());
    return std::stod(rest);
}

} // namespace

BOOST_AUTO_TEST_CASE(small_numbers_keep_their_digits) {
    BOOST_TEST(readable(1234.56) == "1,234.6");
    BOOST_TEST(readable(3.84) == "3.8");
    BOOST_TEST(readable(-0.012345) == "-0.0123");
    BOOST_TEST(readable(1.23456789e-9, 6) == "1.23457e-09");
    BOOST_TEST(readable(7, 0) == "7");
    BOOST_TEST(readable(0) == "0.0");
    BOOST_TEST(readable_error(1e-13, vector_of({0, 100})) == "0.0");
    BOOST_TEST(readable_error(1e-13, vector_of({0, 1e-10})) == "1e-13");
    BOOST_TEST(with_thousands("+1234567.8901") == "+1,234,567.8901");
    BOOST_TEST(rounded(1.2345e-7, 3) == 1.23e-7);
}

BOOST_AUTO_TEST_CASE(the_printed_line_and_its_error_are_right_in_any_units) {
    for (const Shape& shape : {tiny, huge_and_falling, negative}) {
        const double w = shape.slope * shape.y_unit / shape.x_unit;
        const double error = shape.noise * std::abs(shape.y_unit);
        const auto check = [&](const std::string& chapter, const Words& knobs,
                               const std::string& words, double right) {
            BOOST_TEST_CONTEXT(chapter << ", '" << words << "', unit " << shape.x_unit) {
                BOOST_TEST(number_after(words, printed(chapter, shape, knobs)) / right == 1,
                           tolerance(0.01));
            }
        };
        check("model", {"--b", fmt::to_string(50 * shape.y_unit), "--w", fmt::to_string(w)},
              "training data is", error);
        check("loss", {"--grid", "3"}, "RMSE", error);
        check("loss", {"--outlier", "0"}, "w =", w);
        check("descent", {"--steps", "0"}, fmt::format("is b = {:g}, w =", 50 * shape.y_unit),
              w);
        check("overfitting", {}, "\n  1 ", error);
        check("overfitting", {"--degree", "1"}, "test RMSE", error);
        check("species", {}, "24 rows: test RMSE", error);
        check("species", {"--model", "line"}, "\nRMSE", error);
        check("regularization", {}, "With lambda =", 286 * shape.x_unit * shape.x_unit);
        check("scaling", {"--lambda", "0"}, "Training RMSE", error);
        const TextFile file(shape.csv());
        check("validation", {"--model", "line"}, "leave-one-out RMSE",
              values_of("regress-validation", on(file, {"--model", "line"}))["line.loo.rmse"]);
    }
}

BOOST_AUTO_TEST_CASE(no_whole_chapter_rounds_a_small_result_to_zero) {
    // These are meant to be zero, or have no units.
    const std::regex exempt(".*(differ|sum to).*| 0\\.00\n");
    const std::regex zero(R"([ -]0\.0+\b)");
    for (const std::string chapter : {"model", "loss", "descent", "overfitting", "species",
                                      "regularization", "scaling", "validation"}) {
        const std::string text = std::regex_replace(printed(chapter, tiny), exempt, "\n");
        BOOST_TEST(!std::regex_search(text, zero), text);
    }
}

BOOST_AUTO_TEST_CASE(predictions_are_quoted_where_the_data_is) {
    BOOST_TEST(number_after("at CP", printed("model", negative)) == -6);
    BOOST_TEST(number_after("at CP", printed("overfitting", tiny, {"--nudge", "1"})) == 7e-6,
               tolerance(1e-9));
    BOOST_TEST(input_to_quote(400, vector_of({100, 200, 300})) == 400);
}

BOOST_AUTO_TEST_CASE(no_line_is_called_good_on_a_readers_table) {
    const std::string text = printed("loss", negative);
    BOOST_TEST(has(text, "\n  C "));
    BOOST_TEST(!has(text, "good"));
}

BOOST_AUTO_TEST_CASE(with_two_rows_both_losses_follow_the_outlier) {
    const TextFile file("cp,cp_new\n10,20\n20,40\n");
    const Values values = values_of("regress-loss", on(file, {"--outlier", "100"}));
    BOOST_TEST(values["spoilt.squared.w"] == -8, tolerance(1e-9));
    BOOST_TEST(values["spoilt.absolute.w"] == -8, tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(a_winner_by_rounding_and_an_unsettled_fit_are_owned_up_to) {
    BOOST_TEST(has(printed("overfitting", {1, 1, 2, 0}), "perfect fit"));
    BOOST_TEST(!has(printed("overfitting", tiny), "perfect fit"));
    BOOST_TEST(has(printed("species", tiny), "settle only 4 of its 6 parameters"));
}

BOOST_AUTO_TEST_CASE(chapter_eight_uses_a_readers_table_or_refuses_it) {
    const TextFile file(tiny.csv());
    const Values species = values_of("regress-species", on(file));
    const std::string text = printed("bias-variance", tiny, {"--whole", "--worlds", "20"});
    BOOST_TEST(number_after("test RMSE is", text) ==
                   species["full.test.rmse"] / species["lines.test.rmse"],
               tolerance(0.02));
    BOOST_TEST(has(text, "20 simulated worlds"));
    BOOST_TEST(!has(text, "Polynomials"));
    check_refusal(run("regress-bias-variance", on(file, {"--degree", "3"})), 2,
                  {"simulated worlds", "--train"});
}
