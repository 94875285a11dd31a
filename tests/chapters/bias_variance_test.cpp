// What chapter 8 says, checked against its program.
#include <support/programs.hpp>

#include <fmt/format.h>

#include <cmath>

using namespace regress;
using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

const std::string program = "regress-bias-variance";

// The whole chapter, played once for each table.
const Values& chapter(const std::string& source = "simulated") {
    static std::map<std::string, Values> played;
    if (played.count(source) == 0) {
        played[source] = values_of(program, {"--data", source});
    }
    return played[source];
}

double degree(int d, const std::string& part) {
    return chapter()["degree" + std::to_string(d) + "." + part];
}

double on_ten_rows(int d, const std::string& part) {
    return chapter()["ten.degree" + std::to_string(d) + "." + part];
}

double ridge(int exponent, const std::string& part) {
    return chapter()["lambda1e" + std::to_string(exponent) + "." + part];
}

double learning(int d, int rows, const std::string& set) {
    return chapter()["learning.degree" + std::to_string(d) + ".rows" + std::to_string(rows) +
                     "." + set];
}

} // namespace

TEST_ON_BOTH_TABLES(the_rules_explain_the_table_but_not_a_tampered_one) {
    BOOST_TEST(chapter(source)["rules.rows"] == 75);
    BOOST_TEST(chapter(source)["rules.explained"] == (source == "real" ? 74 : 75));
    BOOST_TEST(chapter(source)["rules.tampered"] < 10);
}

TEST_ON_BOTH_TABLES(the_rules_bracket_the_validated_answer) {
    const Values& rules = chapter(source);
    const Values validated = values_of("regress-validation", {"--data", source});
    for (const std::string key : {"answer.Pidgey", "answer.Eevee"}) {
        BOOST_TEST(rules[key + ".low"] < validated[key]);
        BOOST_TEST(rules[key + ".high"] > validated[key]);
    }
    BOOST_TEST(rules.all.count("answer.Weedle.low") == 0U);
    BOOST_TEST(rules.all.count("answer.Caterpie.low") == 0U);
}

BOOST_AUTO_TEST_CASE(the_parts_add_up_to_the_error_measured_directly) {
    for (const std::string model :
         {"degree1", "degree2", "degree3", "degree4", "degree5", "lambda0", "lambda1e0",
          "lambda1e2", "lambda1e4", "lambda1e6", "lambda1e8", "lambda1e10"}) {
        const auto part = [&](const char* name) { return chapter()[model + name]; };
        BOOST_TEST(part(".noise") + part(".bias2") + part(".variance") + part(".cross") ==
                       part(".error"),
                   tolerance(1e-9));
        BOOST_TEST(part(".sum") + part(".cross") == part(".error"), tolerance(1e-9));
        BOOST_TEST(std::abs(part(".cross")) < 0.04 * part(".error"));
    }
}

// The list of outcomes and the simulator are separate code. A wrong conditional mean would
// leave a cross term.
BOOST_AUTO_TEST_CASE(a_large_test_set_has_the_exact_noise_and_hardly_any_cross_term) {
    BOOST_TEST(chapter()["outcomes"] == (3 * 21 + 5 * 3) * 16 * 16 * 16);
    const std::map<std::string, std::string> seen{
        {"polynomial", "cp"}, {"lines", "species"}, {"full", "hp"}};
    for (const auto& [model, floor] : seen) {
        const Values large = values_of(program, {"--model", model, "--lambda", "1e12",
                                                 "--test-rows", "30000", "--worlds", "20"});
        BOOST_TEST(large["model.noise"] == chapter()["floor." + floor + ".noise"],
                   tolerance(0.04));
        BOOST_TEST(std::abs(large["model.cross"]) < 0.01 * large["model.error"]);
    }
    const Values line = values_of(
        program, {"--degree", "1", "--rows", "60", "--test-rows", "30000", "--worlds", "200"});
    BOOST_TEST(std::abs(line["model.cross"]) < std::abs(degree(1, "cross")) / 2);
}

BOOST_AUTO_TEST_CASE(underfitting_is_bias_and_overfitting_is_variance) {
    BOOST_TEST(degree(1, "bias2") > 10 * degree(1, "variance"));
    BOOST_TEST(degree(2, "bias2") < degree(1, "bias2") / 4);
    BOOST_TEST(degree(5, "variance") > 10 * degree(5, "bias2"));
    BOOST_TEST(degree(1, "error") > degree(2, "error"));
    for (const int d : {2, 3, 4, 5}) {
        BOOST_TEST(degree(d, "bias2") < degree(d - 1, "bias2"));
        BOOST_TEST(degree(d, "variance") > degree(d - 1, "variance"));
        BOOST_TEST(degree(d, "noise") == degree(1, "noise"));
        BOOST_TEST((d == 2 || degree(d, "error") > degree(d - 1, "error")));
        // The number of worlds hardly inflates the bias² in this table.
        BOOST_TEST(degree(d, "variance") / chapter()["worlds"] < 0.01 * degree(d, "bias2"));
    }
}

BOOST_AUTO_TEST_CASE(wild_worlds_rule_the_mean_but_not_the_median) {
    for (const int d : {1, 3, 4, 5}) {
        BOOST_TEST(on_ten_rows(d, "error") > on_ten_rows(2, "error"));
    }
    BOOST_TEST(chapter()["quintic.twice"] > 50);
    BOOST_TEST(on_ten_rows(5, "rmse") > 5 * on_ten_rows(5, "median_rmse"));
    BOOST_TEST(on_ten_rows(5, "worst_percent") > 10);
    BOOST_TEST(chapter()["wildest.last_cp"] < 450); // Eevees reach about 600.
    const Values other = values_of(program, {"--degree", "5", "--seed", "2"});
    BOOST_TEST(std::abs(std::log(other["model.variance"] / on_ten_rows(5, "variance"))) > 0.2);
    BOOST_TEST(other["model.median_rmse"] == on_ten_rows(5, "median_rmse"), tolerance(0.2));
    BOOST_TEST(chapter()["lambda0.bias2"] <
               chapter()["lambda0.variance"] / chapter()["fewer_worlds"]);
}

BOOST_AUTO_TEST_CASE(singular_worlds_are_counted_and_kept) {
    BOOST_TEST(values_of(program, {"--degree", "5"})["model.singular"] == 0);
    const Values lines =
        values_of(program, {"--model", "lines", "--rows", "10", "--worlds", "50"});
    BOOST_TEST(lines["model.singular"] == 50);
    BOOST_TEST(lines["model.sum"] + lines["model.cross"] == lines["model.error"],
               tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(ridge_trades_variance_for_bias) {
    BOOST_TEST(ridge(0, "variance") < chapter()["lambda0.variance"] / 100);
    BOOST_TEST(ridge(4, "variance") < ridge(0, "variance") / 2);
    BOOST_TEST(chapter()["ridge.lambda"] == 1e4);
    BOOST_TEST(ridge(4, "noise") < degree(1, "noise") / 2);
    for (int exponent = 2; exponent <= 10; exponent += 2) {
        BOOST_TEST(std::round(ridge(exponent, "bias2")) >=
                   std::round(ridge(exponent - 2, "bias2")));
        BOOST_TEST(ridge(exponent, "variance") < ridge(exponent - 2, "variance"));
    }
    BOOST_TEST(ridge(10, "bias2") > std::max(ridge(10, "variance"), ridge(10, "noise")));
    const Values beyond =
        values_of(program, {"--model", "full", "--lambda", "1e12", "--worlds", "400"});
    BOOST_TEST(beyond["model.variance"] > ridge(10, "variance"));
}

BOOST_AUTO_TEST_CASE(more_rows_cure_variance_and_leave_bias) {
    const double floor = chapter()["learning.floor"];
    BOOST_TEST(learning(5, 15, "test") > 1.3 * learning(1, 15, "test"));
    BOOST_TEST(learning(5, 15, "test") > 3 * learning(5, 15, "train"));
    BOOST_TEST(learning(5, 480, "test") > floor);
    BOOST_TEST(learning(5, 480, "test") < 1.1 * floor);
    BOOST_TEST(learning(1, 480, "test") > 1.4 * floor);
    BOOST_TEST(learning(1, 480, "test") == learning(1, 60, "test"), tolerance(0.03));
    for (const int d : {1, 5}) {
        BOOST_TEST(learning(d, 480, "test") == learning(d, 480, "train"), tolerance(0.06));
    }
    const Values many =
        values_of(program, {"--degree", "5", "--rows", "480", "--worlds", "400"});
    BOOST_TEST(many["model.variance"] < degree(5, "variance") / 8);
    BOOST_TEST(many["model.noise"] == degree(5, "noise"));
    const Values lines = values_of(program, {"--model", "lines"});
    BOOST_TEST(lines["model.variance"] > 10 * lines["model.bias2"]);
    BOOST_TEST(lines["model.rmse"] == chapter()["lines.rmse"]);
}

BOOST_AUTO_TEST_CASE(features_lower_the_floor_and_eevee_is_what_remains) {
    const Values& values = chapter();
    BOOST_TEST(values["floor.species.noise"] < values["floor.cp.noise"] / 2);
    BOOST_TEST(values["floor.hp.noise"] < values["floor.species.noise"]);
    BOOST_TEST(values["floor.hp.noise"] > 0.99 * values["floor.species.noise"]);
    BOOST_TEST(values["floor.hp.eevee_percent"] > 98);
    BOOST_TEST(values["floor.form.noise"] < values["floor.hp.noise"] / 20);
}

TEST_ON_BOTH_TABLES(the_full_model_usually_loses_but_seldom_so_badly) {
    const Values& values = chapter(source);
    const Values species = values_of("regress-species", {"--data", source});
    BOOST_TEST(values["ours.ratio"] == species["full.test.rmse"] / species["lines.test.rmse"],
               tolerance(1e-9));
    BOOST_TEST(values["replay.worse"] > 66);
    BOOST_TEST(values["replay.worse"] < 90);
    BOOST_TEST(values["replay.rescued"] > 30);
    BOOST_TEST(values["replay.rescued"] < values["replay.twice"]);
    BOOST_TEST(values["replay.as_ours"] < 25);
}

BOOST_AUTO_TEST_CASE(two_perfect_fits_tie) {
    std::string text = "species,cp,hp,weight,height,cp_new\n";
    for (int n = 1; n <= 20; ++n) {
        text += fmt::format("Ditto,{},{},{},{},0\n", n, n * n % 7, n * n % 11, n * n % 13);
    }
    const TextFile file(text);
    BOOST_TEST(values_of(program, {"--whole", "--worlds", "20", "--train", file.path(),
                                   "--test", file.path()})["ours.ratio"] == 1);
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_digits_on_any_number_of_threads) {
    const auto output = [](const std::string& threads, const std::string& seed) {
        const Finished finished = run(program, {"--whole", "--json", "--no-figures", "--worlds",
                                                "203", "--seed", seed, "--threads", threads});
        BOOST_TEST_REQUIRE(finished.status == 0);
        return finished.out;
    };
    const std::string alone = output("1", "7");
    BOOST_TEST(output("2", "7") == alone);
    BOOST_TEST(output("5", "7") == alone);
    BOOST_TEST(output("5", "8") != alone);
}

BOOST_AUTO_TEST_CASE(knobs_reproduce_the_chapter) {
    BOOST_TEST(values_of(program, {"--degree", "4", "--rows", "60"})["model.error"] ==
               degree(4, "error"));
    BOOST_TEST(values_of(program, {"--model", "full", "--lambda", "1e4", "--worlds",
                                   "400"})["model.bias2"] == ridge(4, "bias2"));
    const std::string wildest = std::to_string(std::lround(chapter()["wildest.world"]));
    const double rmse = values_of(program, {"--degree", "5", "--world", wildest})["world.rmse"];
    BOOST_TEST(100 * rmse * rmse / (chapter()["worlds"] * on_ten_rows(5, "error")) ==
                   on_ten_rows(5, "worst_percent"),
               tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(knobs_that_clash_or_ask_too_much_are_refused) {
    check_refusal(run(program, {"--rows", "10000"}), 2, {"--rows", "--worlds", "2,000,000"});
    check_refusal(run(program, {"--model", "full", "--degree", "3"}), 2, {"--degree", "full"});
    check_refusal(run(program, {"--whole", "--lambda", "1"}), 2, {"--lambda", "--whole"});
    check_refusal(run(program, {"--threads", "0"}), 2, {"--threads"});
}
