// What chapter 3 says, checked against its program.
#include <support/programs.hpp>

#include <fmt/format.h>

#include <cmath>

using namespace regress::test;
using boost::test_tools::tolerance;
using regress::Finished;

namespace {

Values descent(const Words& knobs = {}) {
    return values_of("regress-descent", knobs);
}

const Values& chapter() {
    static const Values values = descent();
    return values;
}

std::string typed(double number) {
    return fmt::format("{}", number);
}

bool says(const Finished& finished, const std::string& phrase) {
    return finished.out.find(phrase) != std::string::npos;
}

Values from_seed(const std::string& place, const std::string& stop_at = "0.04") {
    return descent({"--seed", typed(chapter()[place + ".seed"]), "--tolerance", stop_at});
}

} // namespace

BOOST_AUTO_TEST_CASE(each_step_in_w_multiplies_the_distance_by_one_factor) {
    for (const double share : {0.01, 0.5, 0.9, 1.05}) {
        const Values run = descent({"--hold-b", "--steps", "3", "--rate",
                                    typed(share * chapter()["one.stable_rate"])});
        const double shrunk = (run["w"] - run["exact.w"]) / (-4 - run["exact.w"]);
        BOOST_TEST(std::abs(shrunk - std::pow(1 - 2 * share, 3)) < 1e-9);
        BOOST_TEST(run["b"] == -120);
        BOOST_TEST(run["unstable"] == (share > 1 ? 1 : 0));
    }
}

BOOST_AUTO_TEST_CASE(the_longhand_versions_are_the_librarys) {
    const Values one =
        descent({"--hold-b", "--tolerance", "1", "--rate", typed(chapter()["one.rate"])});
    BOOST_TEST(one["steps"] == chapter()["one.steps"]);
    BOOST_TEST(one["w"] == chapter()["one.w"], tolerance(1e-12));
    BOOST_TEST(chapter()["plain.gap"] < 1e-9);
    BOOST_TEST(chapter()["adagrad.gap"] < 1e-9);
    BOOST_TEST(chapter()["longhand.b"] == chapter()["exact.b"], tolerance(1e-12));
    BOOST_TEST(chapter()["longhand.w"] == chapter()["exact.w"], tolerance(1e-12));
}

BOOST_AUTO_TEST_CASE(finite_differences_agree_with_the_gradient) {
    BOOST_TEST(chapter()["gradient.b"] == chapter()["difference.b"], tolerance(1e-8));
    BOOST_TEST(chapter()["gradient.w"] == chapter()["difference.w"], tolerance(1e-8));
    BOOST_TEST(chapter()["gradient.w"] / chapter()["gradient.b"] > 200);
}

BOOST_AUTO_TEST_CASE(on_one_example_the_factor_is_one_minus_twice_the_rate) {
    for (const auto& [percent, factor] :
         {std::pair{25, 0.5}, {50, 0}, {75, -0.5}, {125, -1.5}}) {
        for (int step = 0; step <= 3; ++step) {
            BOOST_TEST(chapter()[fmt::format("distance.rate{}.step{}", percent, step)] ==
                       8 * std::pow(factor, step));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_gradient_climbs_most_and_its_right_angle_is_level) {
    BOOST_TEST(chapter()["small.slope_b"] == 8);
    BOOST_TEST(chapter()["small.slope_w"] == 6);
    int move = 0;
    for (const double rise : {0.08, 0.06, 0.1, 0.0, -0.1}) {
        BOOST_TEST(std::abs(chapter()[fmt::format("move{}.rise", ++move)] - rise) < 0.001);
    }
}

BOOST_AUTO_TEST_CASE(two_parameters_have_the_limit_that_chapter_seven_derives) {
    const TextFile file(
        "cp,cp_new\n1,2\n2,3\n4,9\n"); // N = 3, S = 21, and the inputs sum to 7.
    const double limit = 2 / (3 + 21 + std::sqrt(18 * 18 + 4 * 7 * 7));
    const auto at = [&](double share) {
        return descent({"--train", file.path(), "--rate", typed(share * limit)});
    };
    BOOST_TEST(at(0.99)["stable_rate"] == limit, tolerance(1e-12));
    BOOST_TEST(at(0.99)["w"] == at(0.99)["exact.w"], tolerance(1e-9));
    BOOST_TEST(at(1.01)["diverged"] == 1);
    BOOST_TEST(chapter()["stable_rate"] == chapter()["one.stable_rate"], tolerance(1e-4));
}

BOOST_AUTO_TEST_CASE(plain_descent_crawls_oscillates_or_diverges) {
    const auto first_step = [](const std::string& name) {
        return descent({"--steps", "1", "--rate", typed(chapter()[name + ".rate"])})["w"];
    };
    BOOST_TEST(first_step("slow") < -3.9);
    BOOST_TEST(first_step("plain") > chapter()["exact.w"] + 1);
    BOOST_TEST(descent({"--rate", typed(chapter()["wild.rate"])})["diverged_at_step"] ==
               chapter()["wild.steps"]);
    BOOST_TEST(chapter()["plain.b"] > chapter()["exact.b"] + 30);
}

BOOST_AUTO_TEST_CASE(adagrad_stops_just_short_of_the_lectures_optimum) {
    BOOST_TEST(std::abs(chapter()["exact.b"] + 188.4) < 0.05);
    BOOST_TEST(std::abs(chapter()["exact.w"] - 2.67) < 0.005);
    BOOST_TEST(chapter()["exact.prediction"] == 879.35, tolerance(1e-4));
    const double short_by = chapter()["adagrad.b"] - chapter()["exact.b"];
    BOOST_TEST((short_by > 0.01 && short_by < 0.1));
    BOOST_TEST(descent({"--optimizer", "adagrad"})["b"] == chapter()["adagrad.b"]);
}

BOOST_AUTO_TEST_CASE(adagrad_finds_the_valley_early_and_follows_it_slowly) {
    const auto after = [](const std::string& steps) {
        return descent({"--optimizer", "adagrad", "--steps", steps});
    };
    BOOST_TEST(after("1")["b"] == -119);
    BOOST_TEST(after("1")["w"] == -3);
    BOOST_TEST(after("100")["loss"] < 1.2 * after("100")["exact.loss"]);
    BOOST_TEST(after("10000")["b"] > chapter()["exact.b"] + 10);
}

BOOST_AUTO_TEST_CASE(the_start_decides_where_descent_stops) {
    for (const std::string place : {"global", "local", "saddle", "plateau"}) {
        const Values end = from_seed(place);
        BOOST_TEST(end["reached." + place] == 1);
        BOOST_TEST(end["loss"] == chapter()[place + ".loss"]);
        BOOST_TEST(std::hypot(end["u"] - end["start.u"], end["v"] - end["start.v"]) > 0.5);
    }
    BOOST_TEST(chapter()["global.loss"] < chapter()["local.loss"]);
    BOOST_TEST(chapter()["local.loss"] < chapter()["saddle.loss"]);
    BOOST_TEST(chapter()["saddle.loss"] < chapter()["plateau.loss"]);
    BOOST_TEST(chapter()["saddle.count"] < chapter()["starts"] / 50);
    BOOST_TEST(chapter()["global.count"] < chapter()["starts"] / 2);
}

BOOST_AUTO_TEST_CASE(a_tighter_tolerance_escapes_a_saddle_but_no_local_minimum) {
    BOOST_TEST(from_seed("saddle", "0.0001")["loss"] < chapter()["local.loss"]);
    BOOST_TEST(from_seed("local", "0.0001")["reached.local"] == 1);
}

BOOST_AUTO_TEST_CASE(on_the_convex_loss_every_start_reaches_the_optimum) {
    for (const auto& [b, w] : {std::pair{"500", "9"}, {"-900", "40"}, {"0", "-30"}}) {
        const Values run =
            descent({"--optimizer", "adagrad", "--rate", "100", "--b", b, "--w", w});
        BOOST_TEST(run["b"] == chapter()["exact.b"], tolerance(1e-4));
    }
}

BOOST_AUTO_TEST_CASE(divergence_is_a_lesson_with_a_figure_and_no_result) {
    for (const Words& knobs :
         {Words{"--rate", "1.2e-6"}, {"--rate", "1e6"}, {"--hold-b", "--rate", "1e6"}}) {
        const Values values = descent(knobs);
        for (const char* key : {"b", "w", "loss"}) {
            BOOST_TEST(values.all.count(key) == 0U);
        }
        const Finished finished = run("regress-descent", knobs);
        BOOST_TEST(finished.status == 0);
        BOOST_TEST(says(finished, "diverged at step " + typed(values["diverged_at_step"])));
        BOOST_TEST(says(finished, fmt::format("below {:.6g}", values["stable_rate"])));
        BOOST_TEST(says(finished, "descent-path.svg"));
    }
}

BOOST_AUTO_TEST_CASE(an_unstable_rate_is_called_out_before_it_blows_up) {
    const auto at = [](const std::string& rate) {
        return run("regress-descent", {"--no-figures", "--steps", "10", "--rate", rate});
    };
    BOOST_TEST(says(at("1.15e-6"), "unstable"));
    BOOST_TEST(!says(at("1.14e-6"), "unstable"));
}

BOOST_AUTO_TEST_CASE(the_things_to_try_come_out_as_described) {
    const Values slow = descent({"--rate", "1e-6", "--steps", "5000000", "--tolerance", "1"});
    const Values fast =
        descent({"--optimizer", "adagrad", "--rate", "100", "--tolerance", "1"});
    BOOST_TEST(slow["converged"] == 1);
    BOOST_TEST(fast["converged"] == 1);
    BOOST_TEST(fast["steps"] < slow["steps"] / 100);
}

BOOST_AUTO_TEST_CASE(a_long_file_descends_as_the_short_one_that_it_repeats) {
    const std::string rows = "1000,2100\n2500,4700\n4000,9000\n5200,9900\n";
    std::string repeated;
    for (int i = 0; i < 500; ++i) {
        repeated += rows;
    }
    const TextFile few("cp,cp_new\n" + rows);
    const TextFile many("cp,cp_new\n" + repeated);
    const Values a = descent({"--train", few.path()});
    const Values b = descent({"--train", many.path()});
    for (const char* key : {"exact.b", "exact.w", "adagrad.b", "adagrad.w"}) {
        BOOST_TEST(a[key] == b[key], tolerance(1e-8));
    }
    BOOST_TEST(500 * a["gradient.w"] == b["difference.w"], tolerance(1e-8));
    BOOST_TEST(descent({"--train", many.path(), "--steps", "1000"})["unstable"] == 0);
}

BOOST_AUTO_TEST_CASE(a_start_that_already_fits_perfectly_is_drawn) {
    const TextFile rising("cp,cp_new\n10,20\n20,40\n30,60\n");
    BOOST_TEST(run("regress-descent", {"--train", rising.path()}).status == 0);
    const Finished still =
        run("regress-descent", {"--train", rising.path(), "--b", "0", "--w", "2"});
    BOOST_TEST(says(still, "At step 0 the gradient is within the tolerance"));
}

BOOST_AUTO_TEST_CASE(bad_input_is_refused) {
    const TextFile file("cp,cp_new\n10,20\n10,30\n");
    check_refusal(run("regress-descent", {"--train", file.path()}), 1, {file.path()});
    check_refusal(run("regress-descent", {"--rate", "0"}), 2, {"--rate"});
    check_refusal(run("regress-descent", {"--optimizer", "adam"}), 2, {"adagrad"});
    check_refusal(run("regress-descent", {"--seed", "1", "--w", "2"}), 2, {"--seed", "--w"});
    check_refusal(run("regress-descent", {"--seed", "1", "--tolerance", "1"}), 2, {"0.04"});
}

BOOST_AUTO_TEST_CASE(the_questions_have_the_answers_given) {
    const TextFile two("cp,cp_new\n1,4\n3,9\n");
    const Values held = values_of("regress-descent", {"--train", two.path(), "--hold-b",
                                                      "--rate", "0.05", "--steps", "1"});
    BOOST_TEST(held["stable_rate"] == 0.1, boost::test_tools::tolerance(1e-12));
    BOOST_TEST(held["w"] == held["exact.w"], boost::test_tools::tolerance(1e-12));

    // The starting line passes through the second example, which so adds nothing to the gradient.
    const TextFile one("cp,cp_new\n2,5\n1,1\n");
    const Values step = values_of("regress-descent", {"--train", one.path(), "--b", "0", "--w",
                                                      "1", "--rate", "0.05", "--steps", "1"});
    BOOST_TEST(step["b"] == 0.3, boost::test_tools::tolerance(1e-12));
    BOOST_TEST(step["w"] == 1.6, boost::test_tools::tolerance(1e-12));
}
