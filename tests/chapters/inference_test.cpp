// What chapter 11 says, checked against its program, and its formulas checked against R's.
#include "../../chapters/11_inference/inference.cpp"

#include <support/programs.hpp>

#include <iterator>
#include <sstream>

using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

// The whole chapter, which is played once for each table.
const Values& chapter(const std::string& source = "simulated") {
    static std::map<std::string, Values> played;
    if (played.count(source) == 0) {
        played[source] = values_of("regress-inference", {"--data", source});
    }
    return played[source];
}

double shown(const std::string& show, Words knobs, const std::string& key) {
    knobs.insert(knobs.end(), {"--show", show});
    return values_of("regress-inference", knobs)[show + "." + key];
}

// Whether a percentage of 1,000 worlds is within luck of the one promised.
bool near(double promised, double percent) {
    return std::abs(percent - promised) < 2.5;
}

const Vector seven_y = vector_of({3, 1, 8, 6, 15, 9, 30});
const Features seven = polynomial("x", vector_of({1, 2, 3, 5, 8, 9, 14}), 1) |
                       feature("z", vector_of({2, 1, 5, 4, 9, 7, 11}));

} // namespace

BOOST_AUTO_TEST_CASE(the_distributions_agree_with_r, *boost::unit_test::tolerance(1e-9)) {
    BOOST_TEST(t_critical(3) == 3.18244630528);
    BOOST_TEST(t_critical(2.5, 0.9) == 2.55821861414);
    BOOST_TEST(t_p_value(-2.1, 7) == 0.0738711962129);
    BOOST_TEST(f_p_value(252.4, 7, 384) == 2.07301715565e-139);
    BOOST_TEST(t_p_value(std::numeric_limits<double>::infinity(), 30) == 0.0);
    BOOST_TEST(f_p_value(-1e-12, 2, 3) == 1.0);
    BOOST_TEST(std::isnan(t_critical(0)));
    BOOST_TEST(std::isnan(t_p_value(1, 0)));
}

// From lm(y ~ x + z): summary, confint, predict, hatvalues, cooks.distance, dfbeta and anova.
BOOST_AUTO_TEST_CASE(the_listings_agree_with_r, *boost::unit_test::tolerance(1e-8)) {
    const Vector a = multipliers(seven, 1);
    const Estimate w = classical(seven, seven_y, a);
    BOOST_TEST(w.value == 0.8560384455);
    BOOST_TEST(w.standard_error == 1.022656793);
    BOOST_TEST(p_value(w) == 0.4496482199);
    BOOST_TEST(interval_of(w).low == -1.983312002);
    BOOST_TEST(robust(seven, seven_y, a).standard_error == 1.610707764);
    BOOST_TEST(interval_of(mean_at(seven, seven_y, vector_of({1, 4, 6}))).high == 17.6118428);
    BOOST_TEST(interval_of(new_row_at(seven, seven_y, vector_of({1, 4, 6}))).high ==
               23.6606962);
    BOOST_TEST(variance_inflation(seven, 1) == 7.461763477);
    BOOST_TEST(leverage(seven, 6) == 0.6615127455);
    BOOST_TEST(cooks_distance(seven, seven_y, 6) == 2.546048777);
    BOOST_TEST(a[6] * unexplained(seven, seven_y)[6] / (1 - leverage(seven, 6)) ==
               1.3412236307);
    BOOST_TEST(f_test(ones(7), seven, seven_y) == 0.0155522687);
}

BOOST_AUTO_TEST_CASE(three_points_work_out_as_in_the_text) {
    const Features line = polynomial("x", vector_of({1, 2, 3}), 1);
    const Vector y = vector_of({2, 1, 6});
    const Vector a = multipliers(line, 1);
    BOOST_TEST(norm_inf(a - vector_of({-0.5, 0, 0.5})) < 1e-12);
    BOOST_TEST(norm_inf(unexplained(line, y) - vector_of({1, -2, 1})) < 1e-12);
    BOOST_TEST(classical(line, y, a).standard_error == std::sqrt(3), tolerance(1e-12));
    BOOST_TEST(norm_inf(multipliers(polynomial("x", vector_of({0, 2, 4}), 1), 1) - a / 2) <
               1e-12);
    const Vector of_bias = multipliers(line, 0);
    BOOST_TEST(inner_prod(of_bias, of_bias) == 14.0 / 6, tolerance(1e-12));
    BOOST_TEST(inner_prod(of_bias, a) == -1.0, tolerance(1e-12));
}

BOOST_AUTO_TEST_CASE(each_coefficient_takes_one_variance_off_the_loss) {
    for (const int p : {0, 1, 2}) {
        BOOST_TEST(chapter()["coins.loss" + std::to_string(p)] == 3.0 - p, tolerance(1e-12));
    }
}

BOOST_AUTO_TEST_CASE(the_multipliers_give_the_inverse_of_the_matrix_formula) {
    Matrix a(3, 7);
    for (std::size_t i = 0; i < 3; ++i) {
        row(a, i) = multipliers(seven, i);
    }
    const Matrix inverse = prod(a, trans(a));
    const Matrix normal = prod(trans(seven.x), seven.x);
    BOOST_TEST(norm_inf(prod(inverse, normal) - ublas::identity_matrix<double>(3)) < 1e-10);
}

BOOST_AUTO_TEST_CASE(appendix_a_has_the_inverse_for_its_example) {
    const Features line = polynomial("x", vector_of({-1, 1, 2}), 1);
    const Vector b = multipliers(line, 0);
    const Vector w = multipliers(line, 1);
    const Vector entries = vector_of({inner_prod(b, b), inner_prod(b, w), inner_prod(w, w)});
    BOOST_TEST(norm_inf(14 * entries - vector_of({6, -2, 3})) < 1e-12);
}

// A reader's solver, which is chapter 4's elimination, cannot pass over a dependent column.
BOOST_AUTO_TEST_CASE(the_other_columns_are_independent) {
    for (std::size_t i = 0; i < 3; ++i) {
        BOOST_TEST(least_squares(without_column(seven, i), seven_y).dependent.empty());
    }
}

BOOST_AUTO_TEST_CASE(skew_matters_least_and_dependence_most) {
    const Values& values = chapter();
    BOOST_TEST(near(95, values["noise.tidy.many"]));
    BOOST_TEST(near(95, values["noise.skewed.many"]));
    BOOST_TEST(values["noise.uneven.many"] < 90);
    BOOST_TEST(near(95, values["noise.uneven.robust"]));
    for (const std::string key : {"few", "many", "robust"}) {
        BOOST_TEST(values["noise.dependent." + key] < 50);
    }
}

BOOST_AUTO_TEST_CASE(t_intervals_keep_their_promise_at_every_size) {
    const Values& values = chapter();
    BOOST_TEST(values["usual.se"] == values["usual.sd"], tolerance(0.1));
    for (const std::string rows : {"4", "8", "20", "100"}) {
        BOOST_TEST(near(95, values["rows" + rows + ".coverage"]));
    }
    BOOST_TEST(values["rows4.gaussian"] < 85);
    BOOST_TEST(shown("intervals", {"--rows", "80"}, "reach") / values["usual.reach"] == 0.47,
               tolerance(0.1));
}

BOOST_AUTO_TEST_CASE(p_values_are_level_without_an_effect_and_fall_with_rows) {
    const Values& values = chapter();
    BOOST_TEST(near(5, values["null.significant"]));
    BOOST_TEST(near(50, values["null.below_half"]));
    BOOST_TEST(values["usual.significant"] < 60);
    BOOST_TEST(values["false.share"] > 40);
    BOOST_TEST(shown("p-values", {"--slope", "0.1", "--rows", "1000"}, "significant") > 80);
    for (const Estimate& slope : slopes_in(tidy_worlds(5))) {
        BOOST_TEST((p_value(slope) < 0.05) == !holds(slope, 0));
    }
}

BOOST_AUTO_TEST_CASE(only_the_wide_band_holds_a_new_row_and_it_stays_wide) {
    const Values& values = chapter();
    BOOST_TEST(near(95, values["bands.mean"]));
    BOOST_TEST(near(95, values["bands.row"]));
    BOOST_TEST(values["bands.confused"] < 60);
    const Values many = values_of("regress-inference", {"--show", "bands", "--rows", "320"});
    BOOST_TEST(many["bands.narrow"] < values["bands.narrow"] / 3);
    BOOST_TEST(many["bands.wide"] > 1.9);
}

BOOST_AUTO_TEST_CASE(the_bands_that_are_drawn_are_of_average_width) {
    for (const std::string rows : {"5", "10"}) {
        const Values values =
            values_of("regress-inference", {"--show", "bands", "--rows", rows});
        for (const std::string band : {"narrow", "wide"}) {
            BOOST_TEST(values["bands.drawn." + band] == values["bands." + band],
                       tolerance(0.05));
        }
    }
}

TEST_ON_BOTH_TABLES(the_two_kinds_of_error_disagree_about_the_eevee) {
    const Values& values = chapter(source);
    for (const std::string other : {"ratios.Pidgey", "ratios.Weedle", "ratios.Caterpie"}) {
        BOOST_TEST(values["ratios.Eevee.robust"] > 10 * values[other + ".robust"]);
    }
    BOOST_TEST(values["ratios.Eevee.classical"] < values["ratios.Caterpie.classical"] / 2);
}

BOOST_AUTO_TEST_CASE(robust_errors_come_nearer_but_fall_short_on_few_rows) {
    const Values& values = chapter();
    BOOST_TEST(values["game.Eevee.classical"] < 50);
    BOOST_TEST(values["game.Caterpie.classical"] > 99);
    BOOST_TEST(near(95, values["game.Pidgey.robust"]));
    BOOST_TEST(values["game.Eevee.robust"] > 85);
    BOOST_TEST(values["game.Eevee.robust"] < 92);
    BOOST_TEST(values["eevees4.coverage"] < 91);
    BOOST_TEST(near(95, values["eevees32.coverage"]));
    BOOST_TEST(species_named("Eevee").rows == 6U);
}

BOOST_AUTO_TEST_CASE(collinear_intervals_are_wide_and_honest) {
    const Values& values = chapter();
    BOOST_TEST(near(95, values["collinear.coverage"]));
    BOOST_TEST(values["collinear.significant"] < 10);
    BOOST_TEST(values["collinear.sum_sd"] == values["usual.sd"], tolerance(0.1));
    BOOST_TEST(std::pow(values["collinear.sd"] / values["usual.sd"], 2) ==
                   values["collinear.vif"],
               tolerance(0.2));
}

BOOST_AUTO_TEST_CASE(a_negative_correlation_inflates_the_variance_as_much) {
    for (const auto& [z, vif] : {std::pair{vector_of({1, 3, 2}), 1 / (1 - 0.5 * 0.5)},
                                 {vector_of({2, 3, 1}), 1 / (1 - 0.5 * 0.5)},
                                 {vector_of({1, 0, 1}), 1.0}}) {
        const Features both = polynomial("x", vector_of({1, 2, 3}), 1) | feature("z", z);
        BOOST_TEST(variance_inflation(both, 1) == vif, tolerance(1e-12));
    }
    const Values opposed =
        values_of("regress-inference", {"--show", "collinear", "--correlation=-0.95"});
    BOOST_TEST(opposed["collinear.difference_sd"] < opposed["collinear.sum_sd"] / 4);
}

BOOST_AUTO_TEST_CASE(an_outlier_needs_leverage_to_ruin_the_slope) {
    const Values& values = chapter();
    BOOST_TEST(values["near.coverage"] > 95);
    BOOST_TEST(values["far.coverage"] < 10);
    BOOST_TEST(values["near.cook"] < 1);
    BOOST_TEST(values["far.cook"] > 1);
    BOOST_TEST(values["far.residual"] / values["near.residual"] < 0.5);
}

BOOST_AUTO_TEST_CASE(uneven_noise_and_searching_cause_type_i_errors) {
    const Values& values = chapter();
    BOOST_TEST(near(5, values["f.tidy"]));
    BOOST_TEST(values["f.game"] > 30);
    BOOST_TEST(near(100 * (1 - std::pow(0.95, 10)), values["chosen.significant"]));
    BOOST_TEST(near(5, values["chosen.corrected"]));
    BOOST_TEST(near(100 * (1 - std::pow(0.95, 50)),
                    shown("chosen", {"--tries", "50"}, "significant")));
}

BOOST_AUTO_TEST_CASE(only_a_randomised_experiment_finds_the_cause) {
    const Values& values = chapter();
    double before = 95;
    for (const std::string rows : {"10", "20", "50", "150"}) {
        BOOST_TEST(values["cause.observed" + rows] < before);
        before = values["cause.observed" + rows];
        BOOST_TEST(near(95, values["cause.randomised" + rows]));
    }
    BOOST_TEST(before < 2);
}

BOOST_AUTO_TEST_CASE(the_table_of_the_flats_reads_as_the_text_says) {
    const std::string text =
        run("regress-fit", {(source_folder() / "chapters/10_your_data/flats.csv").string(),
                            "log(price) ~ log(area) + district + rooms"})
            .out;
    enum Cell { coefficient, error, low, high, p };
    const auto cell = [&](const std::string& feature, Cell wanted) {
        std::istringstream line(text.substr(text.find("\n  " + feature)));
        const Words words(std::istream_iterator<std::string>(line), {});
        return std::stod(words.at(1 + static_cast<std::size_t>(wanted)));
    };
    const Values quoted = values_of("regress-fit", {});
    BOOST_TEST(cell("districtNorth", low) == quoted["north.low"], tolerance(1e-3));
    BOOST_TEST(cell("districtNorth", high) == quoted["north.high"], tolerance(1e-3));
    for (const std::string feature : {"(Intercept)", "districtNorth", "rooms"}) {
        BOOST_TEST(cell(feature, high) - cell(feature, coefficient) >
                   t_critical(55) * cell(feature, error));
    }
    BOOST_TEST(has(text, "taken as independent"));
    BOOST_TEST(cell("rooms", p) > 0.03);
    BOOST_TEST(cell("rooms", p) < 0.05);
    BOOST_TEST((has(text, "HC3") && has(text, "Adjusted R²") && has(text, "F(4, 55)")));
}

TEST_ON_BOTH_TABLES(the_last_answer_keeps_its_promise) {
    const Values& values = chapter(source);
    for (const Species& species : all_species()) {
        BOOST_TEST(values["answer." + species.name + ".coverage"] > 95);
    }
    const auto width = [&](const std::string& key) {
        return values[key + ".high"] - values[key + ".low"];
    };
    BOOST_TEST(width("answer.Eevee") > 8 * width("answer.Pidgey"));
    BOOST_TEST(values["answer.Weedle.largest_cp"] < 300);
    BOOST_TEST(values["answer.Caterpie.largest_cp"] < 300);
    // From R's predict(lm(I(cp_new / cp) ~ 1), interval = "prediction").
    BOOST_TEST(values["answer.Pidgey.low"] == (source == "real" ? 734.6094948 : 724.0638504),
               tolerance(1e-8));
}

BOOST_AUTO_TEST_CASE(a_readers_table_gets_its_own_errors_or_a_reason) {
    const std::string rows = "species,cp,hp,weight,height,cp_new\n"
                             "ash,1,1,1,1,1\nash,1,1,1,1,3\noak,2,1,1,1,8\n";
    const TextFile lone(rows);
    check_refusal(run("regress-inference", {"--train", lone.path(), "--test", lone.path()}), 1,
                  {"too few", "oak"});
    const TextFile file(rows + "oak,4,1,1,1,16\n");
    const Values values =
        values_of("regress-inference", {"--train", file.path(), "--test", file.path()});
    BOOST_TEST(values["ratios.ash.robust"] == std::sqrt(2.0), tolerance(1e-9));
    check_refusal(run("regress-inference",
                      {"--train", file.path(), "--test", file.path(), "--rows", "9"}),
                  2, {"--train"});
    check_refusal(run("regress-inference", {"--tries", "9"}), 2, {"--show chosen"});
}
