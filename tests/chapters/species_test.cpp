// What chapter 5 says, checked against its program.
#include <support/programs.hpp>

#include <fmt/format.h>

#include <cmath>

using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

Values species(const std::string& source, Words knobs = {}) {
    knobs.insert(knobs.end(), {"--data", source});
    return values_of("regress-species", knobs);
}

// The whole chapter, which is played once for each table.
const Values& chapter(const std::string& source) {
    static std::map<std::string, Values> played;
    if (played.count(source) == 0) {
        played[source] = species(source);
    }
    return played[source];
}

double error_with(const Values& values, int columns, const std::string& set) {
    return values["columns" + std::to_string(columns) + "." + set + ".rmse"];
}

const char* const header = "species,cp,hp,weight,height,cp_new\n";

} // namespace

TEST_ON_BOTH_TABLES(more_data_tames_degree_five) {
    const Values& values = chapter(source);
    BOOST_TEST(values["few.rows"] == 10);
    BOOST_TEST(values["many.test.rmse"] < values["few.test.rmse"] / 5);
}

TEST_ON_BOTH_TABLES(indicators_are_four_ifs_and_beat_any_bending) {
    const Values& values = chapter(source);
    BOOST_TEST(values["ifs.gap"] < 1e-9);
    BOOST_TEST(values["longhand.gap"] == 0);
    BOOST_TEST(values["lines.test.rmse"] < values["line.test.rmse"] / 3);
    BOOST_TEST(values["lines.test.rmse"] < values["many.test.rmse"]);
}

TEST_ON_BOTH_TABLES(two_lines_coincide_and_the_eevee_line_is_steep_and_frail) {
    const Values& values = chapter(source);
    BOOST_TEST(std::abs(values["lines.Weedle.w"] - values["lines.Caterpie.w"]) < 0.01);
    BOOST_TEST(std::abs(values["lines.Weedle.b"] - values["lines.Caterpie.b"]) < 1);
    BOOST_TEST(values["lines.Pidgey.w"] > 1.5 * values["lines.Weedle.w"]);
    BOOST_TEST(values["lines.Eevee.w"] > 2 * values["lines.Pidgey.w"]);
    BOOST_TEST(values["lines.Eevee.b"] < -500);
    BOOST_TEST(values["lines.Eevee.rows"] == 4);
}

TEST_ON_BOTH_TABLES(eevees_make_nearly_all_the_loss_and_crowd_the_test_set) {
    const Values& values = chapter(source);
    BOOST_TEST(values["eevee.train.percent"] > 95);
    BOOST_TEST(values["eevee.test.percent"] > 95);
    BOOST_TEST(values["eevee.test.rows"] / values["test.rows"] >
               2 * values["lines.Eevee.rows"] / values["train.rows"]);
    BOOST_TEST(values["eevee.Vaporeon"] > values["eevee.Jolteon"] + 300);
}

TEST_ON_BOTH_TABLES(the_ranking_is_usual_and_the_failure_comes_half_the_time) {
    const Values& values = chapter(source);
    BOOST_TEST(values["seeds.count"] == 500);
    BOOST_TEST(values["seeds.lines_over_line"] > 60);
    BOOST_TEST(values["seeds.lines_over_full"] > 60);
    BOOST_TEST(std::abs(values["seeds.line_over_full"] - 50) < 10);
}

TEST_ON_BOTH_TABLES(the_answer_lies_on_the_species_line) {
    const Values& values = chapter(source);
    for (const std::string name : {"Pidgey", "Weedle"}) {
        BOOST_TEST(values["answer." + name] ==
                       values["lines." + name + ".b"] + 400 * values["lines." + name + ".w"],
                   tolerance(1e-9));
    }
}

TEST_ON_BOTH_TABLES(the_solver_names_the_column_that_springs_the_trap) {
    const Values& values = chapter(source);
    BOOST_TEST(values["trap.columns"] == 9);
    BOOST_TEST(values["trap.rank"] == 8);
    const std::string text = run("regress-species", {"--data", source, "--no-figures"}).out;
    BOOST_TEST(text.find("Column 'Eevee' is dependent") != std::string::npos);
}

TEST_ON_BOTH_TABLES(any_shared_bias_fits_equally_well) {
    const Values& bare = chapter(source);
    for (const std::string bias : {"-1000", "0", "5000", "1000000"}) {
        const Values values = species(source, {"--shared-bias=" + bias});
        BOOST_TEST(values["model.theta0"] + 1 == std::stod(bias) + 1, tolerance(1e-9));
        BOOST_TEST(values["model.theta0"] + values["model.theta1"] == bare["lines.Pidgey.b"],
                   tolerance(1e-6));
        BOOST_TEST(values["model.train.rmse"] == bare["lines.train.rmse"], tolerance(1e-9));
        BOOST_TEST(values["model.test.rmse"] == bare["lines.test.rmse"], tolerance(1e-9));
    }
}

TEST_ON_BOTH_TABLES(larger_models_train_better_until_the_full_one_overfits) {
    const Values& values = chapter(source);
    for (const std::string set : {".train.rmse", ".test.rmse"}) {
        BOOST_TEST(values["parallel" + set] < values["line" + set]);
        BOOST_TEST(values["lines" + set] < values["parallel" + set]);
    }
    BOOST_TEST(values["full.train.rmse"] < values["lines.train.rmse"]);
    BOOST_TEST(values["full.test.rmse"] > values["line.test.rmse"]);
}

TEST_ON_BOTH_TABLES(the_eevee_bend_starts_the_damage_and_weight_does_most) {
    const Values& values = chapter(source);
    for (int columns = 5; columns <= 18; ++columns) {
        BOOST_TEST(error_with(values, columns, "train") <=
                   error_with(values, columns - 1, "train"));
    }
    const auto test = [&](int columns) { return error_with(values, columns, "test"); };
    BOOST_TEST(test(11) == test(8), tolerance(0.01));
    BOOST_TEST(test(12) > 1.1 * test(11));
    BOOST_TEST(test(18) - test(16) > test(16) - test(8));
}

TEST_ON_BOTH_TABLES(the_eevees_pay_for_huge_cancelling_terms) {
    const Values& values = chapter(source);
    for (const std::string other : {"Pidgey", "Weedle", "Caterpie"}) {
        BOOST_TEST(values["by_species.Eevee.test"] >
                   10 * values["by_species." + other + ".test"]);
    }
    BOOST_TEST(values["by_species.Eevee.test"] > 20 * values["by_species.Eevee.train"]);
    BOOST_TEST(values["by_species.Eevee.train"] <
               species(source, {"--model", "lines"})["by_species.Eevee.train"] / 3);
    BOOST_TEST(values["full.theta3"] > 20'000);
    BOOST_TEST(550 * values["full.theta7"] + 550 * 550 * values["full.theta11"] ==
                   -values["full.theta3"],
               tolerance(0.15));
}

TEST_ON_BOTH_TABLES(the_knobs_reproduce_the_chapter) {
    const Values& bare = chapter(source);
    for (const std::string model : {"line", "parallel", "lines", "full"}) {
        BOOST_TEST(species(source, {"--model", model})["model.test.rmse"] ==
                   bare[model + ".test.rmse"]);
    }
    BOOST_TEST(species(source, {"--columns", "12"})["model.test.rmse"] ==
               error_with(bare, 12, "test"));
}

BOOST_AUTO_TEST_CASE(the_real_table_gives_the_lectures_errors, *needs_outside_data()) {
    const Values& values = chapter("real");
    const std::map<std::string, double> printed{
        {"lines.train", 3.8}, {"lines.test", 14.3}, {"full.train", 1.9}, {"full.test", 102.3}};
    for (const auto& [key, figure] : printed) {
        BOOST_TEST(std::abs(values[key + ".lecture_error"] - figure) < 0.05);
    }
}

TEST_ON_BOTH_TABLES(the_lectures_figures_stand_only_beside_its_data) {
    const std::string text = run("regress-species", {"--data", source, "--no-figures"}).out;
    BOOST_TEST((text.find("Beside the lecture") != std::string::npos) == (source == "real"));
}

BOOST_AUTO_TEST_CASE(an_indicator_alone_predicts_its_species_average) {
    const TextFile file(std::string(header) +
                        "Ant,1,1,1,1,10\nBee,2,1,1,1,7\nAnt,3,1,1,1,20\n");
    const Values values = values_of(
        "regress-species", {"--train", file.path(), "--test", file.path(), "--columns", "2"});
    BOOST_TEST(values["model.theta0"] == 15, tolerance(1e-12));
    BOOST_TEST(values["model.theta1"] == 7, tolerance(1e-12));
}

BOOST_AUTO_TEST_CASE(the_sliders_keep_their_axes_on_other_data) {
    std::string table = header;
    for (int n = 1; n <= 24; ++n) {
        table += fmt::format("kind{},{},{},{},{},{}\n", n % 3, 10 * n, n * n % 17, n * n % 13,
                             n * n % 11, 1e-6 * (25 * n + n % 7));
    }
    const TextFile file(table);
    const regress::Finished finished =
        run("regress-species", {"--train", file.path(), "--test", file.path(), "--page"});
    BOOST_TEST(finished.status == 0, finished.err);
}

BOOST_AUTO_TEST_CASE(bad_input_is_refused) {
    const TextFile few(std::string(header) + "Ant,1,1,1,1,10\nAnt,3,1,1,1,20\n");
    check_refusal(run("regress-species", {"--train", few.path(), "--test", few.path()}), 1,
                  {few.path(), "too few rows", "Ant*cp^2"});
    check_refusal(run("regress-species", {"--test", few.path()}), 1, {"Ant"});
    check_refusal(run("regress-species", {"--model", "tree"}), 2, {"--model", "parallel"});
    check_refusal(run("regress-species", {"--model", "full", "--shared-bias", "1"}), 2,
                  {"--shared-bias", "--model"});
}
