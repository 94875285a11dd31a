// What chapter 9 says, checked against its program.
#include <support/programs.hpp>

#include <regress/data/designs.hpp>
#include <regress/data/sources.hpp>
#include <regress/learning/scaling.hpp>
#include <regress/learning/uncertainty.hpp>
#include <regress/learning/validation.hpp>

#include <boost/multiprecision/cpp_bin_float.hpp>
#include <fmt/format.h>

#include <cmath>

using namespace regress;
using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

const std::string program = "regress-validation";

// The whole chapter's values. It is played once for each table.
const Values& chapter(const std::string& source = "simulated") {
    static std::map<std::string, Values> played;
    if (played.count(source) == 0) {
        played[source] = values_of(program, {"--data", source});
    }
    return played[source];
}

Sample table_of(const std::string& source) {
    return source == "real" ? read_sample(outside_data() / "pokemon.csv", Columns::all)
                            : whole_table(Source::simulated);
}

std::string degree_key(std::size_t degree, const std::string& rest) {
    return fmt::format("degree{}.{}", degree, rest);
}

// A polynomial's leave-one-out RMSE by the normal equations, in 100 digits.
double precise_loo(const Sample& sample, std::size_t degree) {
    using Number = boost::multiprecision::cpp_bin_float_100;
    const std::size_t p = degree + 1;
    Number total = 0;
    for (std::size_t out = 0; out < sample.size(); ++out) {
        std::vector<std::vector<Number>> a(p, std::vector<Number>(p + 1));
        for (std::size_t n = 0; n < sample.size(); ++n) {
            std::vector<Number> row(p + 1, 1);
            for (std::size_t i = 1; i < p; ++i) {
                row[i] = row[i - 1] * sample.cp[n];
            }
            row[p] = sample.cp_new[n];
            for (std::size_t i = 0; n != out && i < p * (p + 1); ++i) {
                a[i % p][i / p] += row[i % p] * row[i / p];
            }
        }
        for (std::size_t i = 0; i < p; ++i) {
            for (std::size_t k = 0; k < p; ++k) {
                const Number multiple = a[k][i] / a[i][i];
                for (std::size_t j = 0; k != i && j <= p; ++j) {
                    a[k][j] -= multiple * a[i][j];
                }
            }
        }
        Number miss = sample.cp_new[out];
        Number power = 1;
        for (std::size_t i = 0; i < p; ++i, power *= sample.cp[out]) {
            miss -= power * a[i][p] / a[i][i];
        }
        total += miss * miss;
    }
    return std::sqrt(total.convert_to<double>() / static_cast<double>(sample.size()));
}

std::string pairs_text(const Sample& sample) {
    std::string text = "cp,cp_new\n";
    for (std::size_t n = 0; n < sample.size(); ++n) {
        text += fmt::format("{},{}\n", sample.cp[n], sample.cp_new[n]);
    }
    return text;
}

} // namespace

BOOST_AUTO_TEST_CASE(choosing_on_the_test_set_is_optimistic) {
    const Values& v = chapter();
    BOOST_TEST(v["optimism1.promised"] == v["optimism1.delivered"], tolerance(0.01));
    BOOST_TEST(v["optimism.delivered"] > 1.3 * v["optimism.promised"]);
    BOOST_TEST(v["optimism.promised"] < v["optimism3.promised"]);
    BOOST_TEST(v["optimism.delivered"] > v["optimism3.delivered"]);
}

TEST_ON_BOTH_TABLES(hold_out_depends_most_on_the_shuffle) {
    const Values& v = chapter(source);
    const auto spread = [&](const std::string& method) {
        return v["method." + method + ".high"] - v["method." + method + ".low"];
    };
    BOOST_TEST(spread("hold") > 3 * std::max(spread("5"), spread("10")));
    BOOST_TEST(spread("10") > 0);
    BOOST_TEST(spread("leave") == 0);
}

TEST_ON_BOTH_TABLES(smaller_training_sets_score_worse) {
    const Values& v = chapter(source);
    BOOST_TEST(v["lines.folds2.mean"] > 1.3 * v["lines.folds5.mean"]);
    BOOST_TEST(v["method.2.mean"] == v["line.loo.rmse"], tolerance(0.1));
}

BOOST_AUTO_TEST_CASE(refitting_and_the_formula_agree_with_precise_arithmetic) {
    const Values& v = chapter();
    for (std::size_t degree = 1; degree <= 5; ++degree) {
        const double exact = precise_loo(lecture_pairs().train, degree);
        BOOST_TEST(v[degree_key(degree, "loo.rmse")] == exact, tolerance(1e-10));
        BOOST_TEST(v[degree_key(degree, "refitted.rmse")] == exact, tolerance(1e-10));
        BOOST_TEST(v[degree_key(degree, "formula.rmse")] == exact, tolerance(1e-9));
        BOOST_TEST(v[degree_key(degree, "leverage_sum")] == static_cast<double>(degree + 1),
                   tolerance(1e-12));
    }
    BOOST_TEST((v["degree5.room"] > 1e-7 && v["degree5.room"] < 1e-6));
}

TEST_ON_BOTH_TABLES(the_formula_holds_for_ridge) {
    const Values refitted =
        values_of(program, {"--data", source, "--lambda", "1e4", "--folds", "60"});
    BOOST_TEST(refitted["full.cv.rmse"] == chapter(source)["lambda1e4.loo.rmse"],
               tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(degree_two_wins_and_one_row_sinks_the_higher_degrees) {
    const Values& v = chapter();
    for (const std::size_t degree : {1U, 3U, 4U, 5U}) {
        BOOST_TEST(v[degree_key(degree, "loo.rmse")] > 2 * v["degree2.loo.rmse"]);
    }
    BOOST_TEST(v["degree5.loo.rmse"] > 200 * v["degree2.loo.rmse"]);
    BOOST_TEST(v["degree5.loo.paired_t"] == 1.0, tolerance(0.01));
    const double miss = values_of(program, {"--leave-out", "10"})["miss"];
    BOOST_TEST(miss / std::sqrt(10) == v["degree3.loo.rmse"], tolerance(0.01));
}

BOOST_AUTO_TEST_CASE(an_error_bar_matches_a_sum_done_on_paper) {
    // The held-out residuals are 2, -1 and 2. Their squares have mean 3 and standard error 1.
    const TextFile file("cp,cp_new\n1,1\n2,0\n3,1\n");
    const Values v = values_of(program, {"--train", file.path(), "--degree", "1"});
    BOOST_TEST(v["degree1.loo.rmse"] == std::sqrt(3), tolerance(1e-12));
    BOOST_TEST(v["degree1.loo.low"] == std::sqrt(2), tolerance(1e-12));
    BOOST_TEST(v["degree1.loo.high"] == 2.0, tolerance(1e-12));
}

BOOST_AUTO_TEST_CASE(three_points_have_the_leverages_of_the_text) {
    const Features line = polynomial("x", vector_of({1, 2, 3}), 1);
    BOOST_TEST(norm_inf(6 * leverages(line) - vector_of({5, 2, 5})) < 1e-12);
    BOOST_TEST(hold_out(line, vector_of({2, 1, 6}), {2}).value_or(Vector(1, 0.0))[0] == 6.0,
               tolerance(1e-12));
}

BOOST_AUTO_TEST_CASE(pairing_shows_a_difference_that_the_bars_hide) {
    const Vector first = vector_of({1, 100, 49});
    const Vector second = vector_of({3, 103, 53});
    BOOST_TEST(std::round(standard_error(first)) == 29);
    BOOST_TEST(std::round(standard_error(second)) == 29);
    const auto root = [](double square) { return std::sqrt(square); };
    BOOST_TEST(paired_lead(each(first, root), each(second, root)) == 3 / 0.58, tolerance(0.01));
}

BOOST_AUTO_TEST_CASE(shared_training_rows_make_the_standard_error_too_small) {
    Generator generator(1);
    const auto random_column = [&] {
        return each(Vector(20, 0.0),
                    [&](double) { return static_cast<double>(random_below(1000, generator)); });
    };
    // The usual standard error, over the true standard deviation of M.
    const auto share_with = [&](std::size_t parameters) {
        Vector scores(1000);
        Vector errors(scores.size());
        for (std::size_t world = 0; world < scores.size(); ++world) {
            Features x = ones(20);
            while (x.terms.size() < parameters) {
                x = x | feature("x", random_column());
            }
            const Vector e = leave_one_out(x, random_column()).value_or(Vector());
            scores[world] = mean_square(e);
            errors[world] = standard_error(element_prod(e, e));
        }
        return root_mean_square(errors) / standard_deviation(scores);
    };
    const double few = share_with(2);
    BOOST_TEST(few == 1.0, tolerance(0.15));
    BOOST_TEST(share_with(12) < std::min(few, 0.8));
}

TEST_ON_BOTH_TABLES(the_ratios_win_narrowly) {
    const Values& v = chapter(source);
    for (const std::string close : {"lines", "ridge"}) {
        BOOST_TEST((v[close + ".loo.paired_t"] > 0 && v[close + ".loo.paired_t"] < 2));
        BOOST_TEST(v[close + ".loo.rmse"] < v["line.loo.rmse"]);
    }
    BOOST_TEST(v["line.loo.paired_t"] > 2.4);
    BOOST_TEST(v["full.loo.rmse"] > 3 * v["line.loo.rmse"]);
    for (int exponent = 0; exponent <= 12; ++exponent) { // A broad valley, and a climb.
        const std::string key = fmt::format("lambda1e{}.loo.", exponent);
        BOOST_TEST(v[key + "rmse"] >= v["ridge.loo.rmse"]);
        BOOST_TEST((v[key + "low"] < v["ridge.loo.high"]) == (exponent <= 10));
    }
}

BOOST_AUTO_TEST_CASE(the_real_table_keeps_the_lectures_penalty, *needs_outside_data()) {
    const Values& v = chapter("real");
    BOOST_TEST(v["ridge.lambda"] == 1e4);
    for (const auto& [key, expected] : {std::pair{"full.loo.rmse", 373.3},
                                        {"ridge.loo.rmse", 58.3},
                                        {"lines.loo.rmse", 59.7},
                                        {"ratios.loo.rmse", 44.9},
                                        {"ratios.test.rmse", 54.5},
                                        {"ridge.test.rmse", 35.1}}) {
        BOOST_TEST(std::abs(v[key] - expected) < 0.05, key);
    }
    BOOST_TEST(v["ridge.loo.paired_t"] == 1.25, tolerance(0.01));
}

TEST_ON_BOTH_TABLES(the_folds_of_the_build_choose_the_ratios_too) {
    const Sample train = lecture_split(table_of(source)).train;
    const auto score = [&](const Design& design, double lambda) {
        const HeldOut e = cross_validate(design(train, levels_of(train.species)), train.cp_new,
                                         deal(row_numbers(train.size()), 10), lambda);
        return root_mean_square(e.value_or(Vector(1, 0.0)));
    };
    const double of_ratios = score(species_ratios, 0);
    BOOST_TEST(of_ratios > 0);
    BOOST_TEST(of_ratios < std::min(score(single_line, 0), score(species_lines, 0)));
    for (const double lambda : {1.0, 1e2, 1e4, 1e6, 1e8}) {
        BOOST_TEST(of_ratios < score(full_model, lambda));
    }
}

TEST_ON_BOTH_TABLES(the_leak_flatters_a_little_and_only_with_a_penalty) {
    const Values& v = chapter(source);
    BOOST_TEST(v["leaky.lambda0.rmse"] == v["sealed.lambda0.rmse"], tolerance(1e-8));
    for (const std::string lambda : {"0.01", "0.1", "1", "10"}) {
        const double ratio =
            v["leaky.lambda" + lambda + ".rmse"] / v["sealed.lambda" + lambda + ".rmse"];
        BOOST_TEST((ratio > 0.9 && ratio < 0.999));
    }
}

TEST_ON_BOTH_TABLES(eevees_make_the_error_and_the_wide_interval) {
    const Values& v = chapter(source);
    BOOST_TEST(v["ratios.loo.Eevee.share"] > 95);
    BOOST_TEST(v["ratios.test.Eevee.share"] > 95);
    BOOST_TEST(v["line.loo.Weedle.mean"] < -40); // A strand, which the ratios remove.
    BOOST_TEST(std::abs(v["ratios.loo.Weedle.mean"]) < 1);
    for (const std::string species : {"Pidgey", "Weedle", "Caterpie", "Eevee"}) {
        const std::string key = "ratio." + species;
        BOOST_TEST((v[key + ".low"] < v[key] && v[key] < v[key + ".high"]));
        const double reach = (v[key + ".high"] - v[key + ".low"]) / 2 / v[key];
        BOOST_TEST((species == "Eevee" ? reach > 0.05 : reach < 0.01));
    }
}

BOOST_AUTO_TEST_CASE(the_bootstrap_is_overconfident_on_four_eevees) {
    BOOST_TEST((chapter()["coverage.rows4"] > 70 && chapter()["coverage.rows4"] < 85));
    BOOST_TEST((chapter()["coverage.rows32"] > 90 && chapter()["coverage.rows32"] < 98));
}

TEST_ON_BOTH_TABLES(stratifying_keeps_the_full_model_solvable) {
    int singular = 0;
    for (const std::string seed : {"1", "2", "3", "4", "5", "6"}) {
        Words words{"--data", source, "--no-figures", "--seed", seed};
        BOOST_TEST(run(program, words).status == 0);
        words.emplace_back("--freely");
        singular += has(run(program, words).err, "singular") ? 1 : 0;
    }
    BOOST_TEST(singular >= 3);
}

TEST_ON_BOTH_TABLES(the_mix_of_species_explains_the_higher_test_error) {
    const Values& v = chapter(source);
    BOOST_TEST(v["ratios.test.rmse"] > v["ratios.loo.rmse"]);
    BOOST_TEST(v["ratios.test.reweighted"] < v["ratios.loo.rmse"]);
    for (const std::string key : {"ratios.test", "worlds.lines"}) {
        BOOST_TEST(v[key + ".rmse"] / v[key + ".reweighted"] == std::sqrt(3), tolerance(0.02));
    }
    BOOST_TEST(v["worlds.lines.reweighted"] ==
                   values_of("regress-bias-variance", {"--model", "lines"})["model.rmse"],
               tolerance(0.1));
}

TEST_ON_BOTH_TABLES(the_answer_is_sure_for_a_pidgey_and_not_for_an_eevee) {
    const Values& v = chapter(source);
    BOOST_TEST(v["answer.Pidgey"] == 400 * v["ratio.Pidgey"], tolerance(1e-12));
    BOOST_TEST(v["answer.Eevee.error"] > 5 * v["answer.Pidgey.error"]);
    const Sample table = table_of(source);
    for (const std::string species : {"Weedle", "Caterpie"}) {
        BOOST_TEST(largest(pick(table.cp, rows_of(table, species))) < 300);
    }
}

TEST_ON_BOTH_TABLES(ten_test_rows_catch_a_disaster_but_cannot_rank_rivals) {
    const Values& v = chapter(source);
    BOOST_TEST(v["ratios.test.rmse"] > std::max(v["lines.test.rmse"], v["ridge.test.rmse"]));
    BOOST_TEST((v["test.paired_t"] > 0 && v["test.paired_t"] < 2));
    BOOST_TEST(v["full.test.rmse"] > 3 * v["ratios.test.rmse"]);
    BOOST_TEST(v["worlds.ratios.rmse"] <
               0.8 * std::min(v["worlds.lines.rmse"], v["worlds.line.rmse"]));
    BOOST_TEST((v["worlds.lines.beaten"] > 50 && v["worlds.lines.beaten"] < 67));
    BOOST_TEST(v["worlds.line.beaten"] > 80);
}

TEST_ON_BOTH_TABLES(folds_follow_the_seed_and_a_singular_fit_gets_no_score) {
    const auto dealt = [&](const std::string& seed) {
        return values_of(
            program, {"--data", source, "--model", "ratios", "--seed", seed})["ratios.cv.rmse"];
    };
    BOOST_TEST(dealt("2") == dealt("2"));
    BOOST_TEST(dealt("2") != dealt("3"));
    BOOST_TEST(dealt("2") == chapter(source)["ratios.loo.rmse"], tolerance(0.01));
    check_refusal(run(program, {"--data", source, "--folds", "2"}), 1, {"singular"});
}

BOOST_AUTO_TEST_CASE(a_file_of_pairs_gets_the_polynomials) {
    const Sample rows = lecture_pairs().test;
    const TextFile file(pairs_text(rows));
    const Values v = values_of(program, {"--train", file.path()});
    for (std::size_t degree = 1; degree <= 5; ++degree) {
        BOOST_TEST(v[degree_key(degree, "loo.rmse")] == precise_loo(rows, degree),
                   tolerance(1e-9));
    }
    BOOST_TEST(run(program, {"--train=" + file.path()}).out.find("needs species") !=
               std::string::npos);
    check_refusal(run(program, {"--train", file.path(), "--model", "ratios"}), 1,
                  {file.path(), "species"});
}

BOOST_AUTO_TEST_CASE(pairs_may_come_down_a_pipe_or_in_another_encoding) {
    const TextFile file(pairs_text(lecture_pairs().test));
    const std::string expected = run(program, {"--train", file.path(), "--json"}).out;
    BOOST_TEST(has(expected, "degree1.loo.rmse"));
    for (const std::string script :
         {R"(cat "$1" | "$0" --train -)",
          R"(iconv -t UTF-16 "$1" > wide && "$0" --train wide --encoding UTF-16)"}) {
        const Finished read = run_process({"sh", "-c", script + " --json --no-figures",
                                           build_folder() / "bin" / program, file.path()},
                                          ScratchFolder().path());
        BOOST_TEST(read.out == expected, script << ": " << read.err);
    }
}

BOOST_AUTO_TEST_CASE(leverage_one_gets_no_score) {
    // Only the last row can settle a parabola's third parameter.
    const TextFile file("cp,cp_new\n10,21\n10,19\n30,62\n30,57\n70,150\n");
    const Values v = values_of(program, {"--train", file.path()});
    BOOST_TEST(v.all.count("degree1.loo.rmse") == 1U);
    BOOST_TEST(v.all.count("degree2.loo.rmse") == 0U);
    check_refusal(run(program, {"--train", file.path(), "--degree", "2"}), 1,
                  {file.path(), "singular"});
    check_refusal(run(program, {"--degree", "9"}), 1, {"singular"});
}

BOOST_AUTO_TEST_CASE(contradictory_knobs_are_refused) {
    check_refusal(run(program, {"--degree", "2", "--model", "line"}), 2, {"--model"});
    check_refusal(run(program, {"--leave-out", "2", "--folds", "3"}), 2, {"--folds"});
    check_refusal(run(program, {"--leave-out", "11"}), 1, {"--leave-out 11", "10"});
    check_refusal(run(program, {"--folds", "61"}), 1, {"--folds 61", "60"});
}
