// What chapter 7 and appendix E say, checked against the chapter's program.
#include <regress/learning/least_squares.hpp>
#include <regress/learning/optimizers.hpp>
#include <regress/learning/qr.hpp>
#include <regress/learning/scaling.hpp>
#include <support/programs.hpp>

#include <fmt/format.h>

#include <cmath>

using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

Values scaling(const Words& knobs = {}) {
    return values_of("regress-scaling", knobs);
}

double told(const std::string& key) {
    static const Values values = scaling();
    return values[key];
}

double at_degree(int degree, const std::string& key) {
    return told(fmt::format("degree{}.{}", degree, key));
}

std::string typed(double number) {
    return fmt::format("{}", number);
}

const Words optimizers{"plain", "momentum", "adagrad", "adam", "minibatch"};

} // namespace

BOOST_AUTO_TEST_CASE(a_step_aims_true_only_along_the_eigenvectors) {
    for (const auto& [angle, stretch] : {std::pair{"63.4", "steep"}, {"153.4", "gentle"}}) {
        const Values step = scaling({"--angle", angle});
        BOOST_TEST(step["miss"] < 0.1);
        BOOST_TEST(step["gradient"] == told(std::string("small.") + stretch), tolerance(1e-4));
    }
    BOOST_TEST(told("small.steep") == 14.0, tolerance(1e-12));
    BOOST_TEST(told("small.gentle") == 4.0, tolerance(1e-12));
    BOOST_TEST(scaling({"--angle", "0"})["gradient"] == std::hypot(6, 4), tolerance(1e-12));
    for (const std::string angle : {"3.4", "48.4", "78.4", "138.4"}) {
        BOOST_TEST(scaling({"--angle", angle})["miss"] > 5);
    }
}

BOOST_AUTO_TEST_CASE(a_step_shrinks_each_part_by_its_own_factor) {
    for (int step = 0; step <= 3; ++step) {
        BOOST_TEST(told(fmt::format("parts.step{}.miss", step)) < 1e-12);
    }
    BOOST_TEST(told("steep.left") < 1e-9);
    BOOST_TEST((told("gentle.left") > 0.5 && told("gentle.left") < 0.6));
}

BOOST_AUTO_TEST_CASE(the_small_examples_come_out_as_worked_by_hand) {
    using namespace regress;
    const auto is = [](const Vector& v, const std::vector<double>& elements) {
        return norm_inf(v - vector_of(elements)) < 1e-12;
    };
    // These two columns have the Hessian with the rows (3, 1) and (1, 3).
    const double root_half = std::sqrt(0.5);
    BOOST_TEST(is(curvatures(feature("u", vector_of({1, 0, root_half})) |
                             feature("v", vector_of({0, 1, root_half}))),
                  {4, 2}));

    const Features four = polynomial("x", vector_of({100, 100, 300, 300}), 1);
    BOOST_TEST(is(column(scaled(four, scaling_of(four)).x, 1), {-1, -1, 1, 1}));

    const Features two = ones(4) | feature("x1", vector_of({8, 8, 12, 12})) |
                         feature("x2", vector_of({3.5, 4.5, 3.5, 4.5}));
    const Vector y = predict(scaled(two, scaling_of(two)), vector_of({5, 6, 2}));
    BOOST_TEST(is(predict(two, vector_of({-41, 3, 4})) - y, {0, 0, 0, 0}));

    const auto moves = [](const StepRule& rule, const std::vector<double>& slopes) {
        std::vector<double> all(slopes.size());
        for (std::size_t t = 0; t < slopes.size(); ++t) {
            all[t] = rule(Vector(1, slopes[t]))[0];
        }
        return vector_of(all);
    };
    BOOST_TEST(is(moves(momentum_steps(1, 0.9), {-1, -1, -1}), {1, 1.9, 2.71}));
    BOOST_TEST(is(moves(momentum_steps(1, 0.9), {-1, 1, -1}), {1, -0.1, 0.91}));
    // Bias correction makes even the first moves as long as the rate.
    BOOST_TEST(norm_inf(moves(adam_steps(1, 0.9), {5, 5, 5}) + Vector(3, 1.0)) < 1e-8);
}

BOOST_AUTO_TEST_CASE(the_curvatures_explain_chapter_three) {
    const Values three = values_of("regress-descent");
    BOOST_TEST(told("stable_rate") == three["stable_rate"], tolerance(1e-12));
    BOOST_TEST(told("forecast.steps") == three["demo.steps"]);
    BOOST_TEST(told("forecast.b") == three["plain.b"], tolerance(1e-9));
    BOOST_TEST(told("forecast.b") == told("descent.b"), tolerance(1e-9));
    BOOST_TEST(told("kappa") == 313'000.0, tolerance(0.002));
    BOOST_TEST(told("kappa") == at_degree(1, "raw.kappa"), tolerance(1e-9));
    BOOST_TEST(told("one_step.b") == three["exact.b"], tolerance(1e-12));
    BOOST_TEST(told("one_step.w") == three["exact.w"], tolerance(1e-12));
    const auto diverges_at = [](double share) {
        return scaling({"--rate", typed(share * told("stable_rate"))})["diverged"] == 1;
    };
    BOOST_TEST(!diverges_at(0.99));
    BOOST_TEST(diverges_at(1.01));
}

BOOST_AUTO_TEST_CASE(the_best_rate_gains_a_digit_in_the_steps_promised) {
    const Values descent = scaling({"--rate", typed(2 / (told("steep") + told("gentle"))),
                                    "--steps", typed(told("steps_per_digit"))});
    BOOST_TEST(std::sqrt(descent["gap"]) == 0.1,
               tolerance(1e-4)); // The gap is a squared distance.
}

BOOST_AUTO_TEST_CASE(a_round_bowl_needs_both_dividing_and_subtracting) {
    const double divided = scaling({"--divide", "156"})["kappa"];
    const double centred = scaling({"--subtract", "251"})["kappa"];
    BOOST_TEST((divided > 10 && divided < 30));
    BOOST_TEST((centred > 1e4 && centred < told("kappa")));
    BOOST_TEST(scaling({"--subtract", "251", "--divide", "156"})["kappa"] < 1.01);
    const Values edge = scaling({"--features", "scaled", "--rate",
                                 typed(told("scaled.stable_rate")), "--steps", "100"});
    BOOST_TEST(edge["kappa"] == 1.0, tolerance(1e-12));
    BOOST_TEST(edge["gap"] == 1.0, tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(the_comparison_comes_out_as_told) {
    for (const std::string& optimizer : optimizers) {
        const bool own_rates = optimizer == "adagrad" || optimizer == "adam";
        BOOST_TEST(told("raw." + optimizer + ".finished") == (own_rates ? 1 : 0));
        BOOST_TEST(told("raw." + optimizer + ".gap") < 0.05);
        BOOST_TEST(told("scaled." + optimizer + ".passes") < told("raw.adam.passes"));
        BOOST_TEST(told("parabola." + optimizer + ".passes") < 130);
        BOOST_TEST(told("parabola." + optimizer + ".passes") >
                   (optimizer == "minibatch" ? 10 : 70));
    }
    BOOST_TEST(5 * told("raw.adam.passes") < told("raw.adagrad.passes"));
    BOOST_TEST(told("raw.momentum.gap") < told("raw.plain.gap") / 2);
    BOOST_TEST(told("parabola.minibatch.passes") < 70);
    BOOST_TEST(told("scaled.plain.passes") == 1);
    BOOST_TEST(told("scaled.momentum.passes") == 1);
    BOOST_TEST(told("one_step.prediction") == 879.35, tolerance(1e-4));
    BOOST_TEST(scaling({"--optimizer", "momentum", "--beta", "0.99"})["gap"] <
               told("raw.momentum.gap") / 100);
}

BOOST_AUTO_TEST_CASE(a_lax_finish_would_hide_the_slowness) {
    BOOST_TEST(scaling({"--steps", "3"})["gap"] < 0.1);
}

BOOST_AUTO_TEST_CASE(each_optimizer_has_its_best_rate_and_pays_by_the_pass) {
    for (const std::string& optimizer : optimizers) {
        const auto at = [&](double factor) {
            return scaling({"--optimizer", optimizer, "--features", "scaled", "--degree", "2",
                            "--rate", typed(factor * told("parabola." + optimizer + ".rate"))});
        };
        const Values best = at(1);
        BOOST_TEST(best["passes"] == told("parabola." + optimizer + ".passes"));
        BOOST_TEST(best["passes"] == best["steps"] / (optimizer == "minibatch" ? 5 : 1));
        for (const double factor : {0.1, 10.0}) {
            const Values other = at(factor);
            BOOST_TEST((other["finished"] == 0 || other["passes"] >= best["passes"]));
        }
    }
}

// On z = -1, 1 and y = 1, 1 the loss is 2 (b - 1)^2 + 2 w^2, and the training RMSE is |b - 1|.
BOOST_AUTO_TEST_CASE(two_steps_of_momentum_and_adam_match_the_formulas) {
    const TextFile file("cp,cp_new\n1,1\n3,1\n");
    const auto bias_after_two = [&](const std::string& optimizer) {
        return 1 - scaling({"--train", file.path(), "--features", "scaled", "--optimizer",
                            optimizer, "--rate", "0.1", "--steps", "2"})["train.rmse"];
    };
    BOOST_TEST(bias_after_two("plain") == 0.4 + 0.24, tolerance(1e-9));
    BOOST_TEST(1 - bias_after_two("momentum") < 1e-9); // 0.4 + (0.9 * 0.4 + 0.24)
    const double m = (0.9 * 4 + 3.6) / 1.9;
    const double v = (0.999 * 16 + 3.6 * 3.6) / 1.999;
    BOOST_TEST(bias_after_two("adam") == 0.1 + 0.1 * m / std::sqrt(v), tolerance(1e-7));
}

BOOST_AUTO_TEST_CASE(minibatches_at_a_fixed_rate_keep_wobbling) {
    const Values descent = scaling({"--optimizer", "minibatch", "--features", "scaled",
                                    "--rate", "0.04", "--steps", "5000"});
    BOOST_TEST(descent["diverged"] == 0);
    BOOST_TEST(descent["finished"] == 0);
}

BOOST_AUTO_TEST_CASE(descent_cannot_fit_degree_five) {
    BOOST_TEST(told("fifth.x_kappa") == 2.8e14, tolerance(0.01));
    BOOST_TEST(told("fifth.raw") > 5 * told("fifth.scaled"));
    BOOST_TEST(told("fifth.scaled") > 1.1 * told("fifth.exact"));
    BOOST_TEST(told("fifth.scaled.kappa") > 1e7);
    BOOST_TEST(told("fifth.test") > 10 * told("fifth.exact"));
    BOOST_TEST(scaling({"--features", "scaled", "--degree", "5"})["test.rmse"] <
               told("fifth.test") / 5);
    BOOST_TEST(scaling({"--optimizer", "adam", "--features", "scaled", "--degree",
                        "5"})["finished"] == 0);
}

BOOST_AUTO_TEST_CASE(the_four_examples_factorise_as_worked_by_hand) {
    using namespace regress;
    const Features line = polynomial("x", vector_of({1, 1, 3, 3}), 1);
    const QR qr = factorise(line.x);
    const auto is = [](const Vector& v, const std::vector<double>& elements) {
        return norm_inf(v - vector_of(elements)) < 1e-12;
    };
    BOOST_TEST(is(qr.q.at(1), {-0.5, -0.5, 0.5, 0.5}));
    BOOST_TEST((is(qr.r.at(0), {2}) && is(qr.r.at(1), {4, 2})));
    Vector y = vector_of({2, 4, 6, 8});
    BOOST_TEST(is(least_squares(line, y).theta, {1, 2}));
    BOOST_TEST(is(take_out(qr.q, y), {10, 4}));
    BOOST_TEST(is(y, {-1, 1, -1, 1}));
}

BOOST_AUTO_TEST_CASE(lost_digits_follow_the_condition_number_of_unit_columns) {
    for (int degree = 1; degree <= 8; ++degree) {
        const double lost = std::log10(at_degree(degree, "unit.kappa"));
        for (const std::string solver : {"normal", "normal_unit"}) {
            BOOST_TEST(std::abs(at_degree(degree, "digits." + solver) - (16 - lost)) < 2.5);
        }
        BOOST_TEST(at_degree(degree, "digits.library") > 16 - lost / 2 - 2);
    }
    BOOST_TEST(at_degree(5, "raw.kappa") > 1e16);
    BOOST_TEST(at_degree(5, "digits.normal") > 7);
    BOOST_TEST(at_degree(8, "digits.normal") < 2);
}

// Alternating binomial coefficients are orthogonal to every polynomial of degree 8 or less.
BOOST_AUTO_TEST_CASE(large_residuals_narrow_the_advantage_of_qr) {
    const auto advantage = [](double size) {
        std::string text = "cp,cp_new\n";
        double x = 0;
        for (const int residual : {1, -9, 36, -84, 126, -126, 84, -36, 9, -1}) {
            x += 1.1;
            text += fmt::format("{},{}\n", x, x * x / 3 + x / 7 + size * residual);
        }
        const TextFile file(text);
        const Values values = scaling({"--train", file.path()});
        return values["degree6.digits.library"] - values["degree6.digits.normal"];
    };
    BOOST_TEST(advantage(1e6) < advantage(0) - 2);
}

BOOST_AUTO_TEST_CASE(standardised_ridge_ignores_the_unit_and_raw_ridge_does_not) {
    const double standardised = told("ridge.scaled.unit1");
    BOOST_TEST(told("ridge.scaled.unit1000") == standardised, tolerance(1e-9));
    BOOST_TEST(told("ridge.raw.unit1") > 1.5 * told("ridge.raw.unit1000"));
    BOOST_TEST(told("ridge.raw.unit1000") > 1.5 * standardised);
    BOOST_TEST(told("ridge.raw.unit1") == told("fifth.test"), tolerance(0.02));
    const auto error = [](const std::string& features, const std::string& lambda) {
        return scaling({"--degree", "5", "--features", features, "--lambda", lambda});
    };
    BOOST_TEST(error("scaled", "1")["test.rmse"] == standardised);
    BOOST_TEST(error("scaled", "0")["test.rmse"] == told("fifth.test"), tolerance(1e-8));
    BOOST_TEST(error("raw", "1e12")["train.rmse"] < 2 * told("fifth.exact"));
}

BOOST_AUTO_TEST_CASE(other_files_get_their_own_answers) {
    for (const double unit : {0.001, 1.0, 1000.0}) {
        std::string text = "cp,cp_new\n";
        for (int n = 1; n <= 100; ++n) {
            text += fmt::format("{},{}\n", unit * n, 7 + 3 * n); // Exactly a line.
        }
        const TextFile file(text);
        const Values values = scaling({"--train", file.path(), "--test", file.path()});
        BOOST_TEST(values["one_step.w"] == 3 / unit, tolerance(1e-9));
        BOOST_TEST(values["forecast.b"] == values["descent.b"], tolerance(1e-6));
        BOOST_TEST(values["scaled.plain.passes"] == 1);
    }
}

BOOST_AUTO_TEST_CASE(a_knob_that_would_be_ignored_is_refused) {
    const auto refuses = [](const Words& knobs, const std::string& phrase) {
        check_refusal(run("regress-scaling", knobs), 2, {phrase});
    };
    refuses({"--lambda", "1", "--rate", "1"}, "--rate does not go with --lambda");
    refuses({"--angle", "1", "--degree", "2"}, "--degree does not go with --angle");
    refuses({"--divide", "2", "--features", "scaled"}, "--features does not go");
    refuses({"--beta", "0.5"}, "--optimizer momentum");
    refuses({"--divide", "0"}, "--divide");
}
