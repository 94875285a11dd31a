// Tables with missing cells, with and without --fill.
#include "output/summary.hpp"
#include "trials.hpp"

#include <support/programs.hpp>

using namespace regress;
using namespace regress::test;

namespace {

std::string gaps() {
    return read_file(source_folder() / "tests/fit/cases/gaps.csv");
}

fit::Result filled(const std::string& table, const std::string& formula,
                   fit::Settings settings = {}) {
    settings.fill = true;
    return fit_text(table, formula, settings);
}

double predicted(const fit::Result& result, const std::string& rows) {
    return answers(result, rows, fit::IntervalKind::none)["predicted_y"];
}

} // namespace

BOOST_AUTO_TEST_CASE(the_dot_does_not_lose_most_rows_quietly) {
    check_refused(gaps(), "price ~ .",
                  "drop 11 of 12 rows (10 in pool, 3 in frontage, 3 in cellar). Give --fill");
    check_refused("y,a,b\n1,,1\n2,2,\n", "y ~ a + b", "(1 in a, 1 in b). Give --fill");
    BOOST_TEST(fit_text(gaps(), "price ~ . - pool").train.rows_used == 7U);
    BOOST_TEST(fit_text(gaps(), "price ~ area + pool").train.rows_used == 2U);
    BOOST_TEST(fit_text("y,x\n1,1\n3,2\n,3\n,\n,5\nNA,NA\n", "y ~ .").train.rows_used == 2U);
}

// The slope and the first prediction are from R's lm.
BOOST_AUTO_TEST_CASE(a_gap_is_the_mean_and_an_indicator_or_else_a_level) {
    const fit::Result result = filled(gaps(), "price ~ .");
    BOOST_TEST(names_in(result) == (Names{"(Intercept)", "area", "frontage", "cellardry",
                                          "cellarNA", "poolNA", "frontageNA"}));
    check_close(result.coefficient("area").value, 2.360228783, 1e-9);
    const Finished finished =
        run_in(source_folder() / "tests/fit/cases", "regress-fit",
               {"gaps.csv", "price ~ .", "--fill", "--predict", "gaps_new.csv"});
    for (const char* part : {"105,NA,NA,NA,250.299192", "90,12,flooded,NA,226.0969"}) {
        BOOST_TEST(has(finished.out, part), finished.out);
    }
    for (const char* part :
         {"12 rows used, 0 dropped.", "Gaps filled in the training rows: 16 (3 in frontage",
          "2 predicted, 0 NA.", "training never saw: 1 (1 in cellar)"}) {
        BOOST_TEST(has(finished.err, part), finished.err);
    }
}

BOOST_AUTO_TEST_CASE(the_chapters_flats_are_cheaper_with_a_gap_than_with_an_average_terrace) {
    const fit::Result result =
        filled(read_file(source_folder() / "chapters/10_your_data/gaps.csv"), "price ~ .");
    const auto price = [&](const std::string& terrace) {
        return answers(result, "area,terrace,heating\n80," + terrace + ",gas\n",
                       fit::IntervalKind::none)["predicted_price"];
    };
    BOOST_TEST(result.train.rows_used == 10U);
    BOOST_TEST(result.coefficient("terraceNA").value < 0);
    check_close(price("NA") - price("12"), result.coefficient("terraceNA").value, 1e-10);
}

BOOST_AUTO_TEST_CASE(filling_is_what_one_would_do_by_hand) {
    const std::string by_hand = "y,x,g,lacks\n1,1,a,0\n4,2,b,0\n2,4,zz,1\n8,6,a,0\n5,4,b,1\n9,"
                                "7,zz,0\n3,3,a,0\n7,5,b,0\n6,4,a,0\n";
    const std::string table =
        "y,x,g\n1,1,a\n4,2,b\n2,,\n8,6,a\n5,NA,b\n9,7,?\n3,3,a\n7,5,b\n6,4,a\nNA,90,c\n";
    for (const std::string formula : {"y ~ x + g", "y ~ log(x) + g - 1", "y ~ x*g"}) {
        for (fit::Settings settings : {fit::Settings{}, ridge(2)}) {
            const fit::Result expected = fit_text(by_hand, formula + " + lacks", settings);
            settings.resources.memory_budget = 0;
            const fit::Result found = filled(table, formula, settings);
            BOOST_TEST(found.train.rows_dropped == 1U);
            check_close(found.train.rmse, expected.train.rmse, 1e-10);
            check_close(predicted(found, "x,g\nNA,b\n"),
                        predicted(expected, "x,g,lacks\n4,b,1\n"), 1e-10);
        }
    }
}

BOOST_AUTO_TEST_CASE(what_training_never_saw_counts_as_its_average) {
    const std::string table =
        "y,x,g,h\n1,1,1,p\n4,2,2,p\n2,4,3,p\n8,6,1,q\n5,4,2,q\n9,7,3,q\n3,3,1,p\n7,5,1,q\n";
    for (const char* formula : {"y ~ x + factor(g) + h", "y ~ x:h + factor(g)*h - 1"}) {
        const fit::Result result = filled(table, formula);
        const auto at = [&](const std::string& row) {
            return predicted(result, "x,g,h\n" + row);
        };
        const double mix = at("2,1,q") / 2 + at("2,2,q") / 4 + at("2,3,q") / 4;
        check_close(at("2,9,q"), mix, 1e-12);
        check_close(at("2,NA,q"), mix, 1e-12);
        check_close(at("2,9,new"), (mix + at("2,9,p")) / 2, 1e-12);
        check_close(at("NA,1,p"), at("4,1,p"), 1e-12);
        const fit::Scores test = fit::test_on(
            csv::Input::of_text("y,x,g,h\n0,2,9,q\nNA,,1,p\n", "test"), result.model);
        check_close(test.rmse, mix, 1e-12);
        BOOST_TEST(has(fit::summary_of(result, test),
                       "test rows that training never saw: 1 (1 in g)"));
    }
    // A new number is not the level of the gaps.
    const fit::Result result = filled("y,g\n1,1\n1,1\n10,\n", "y ~ factor(g)");
    check_close(predicted(result, "g\n2\n"), 4, 1e-12);
    check_close(predicted(result, "g\nNA\n"), 10, 1e-12);
}

BOOST_AUTO_TEST_CASE(every_row_gets_a_prediction_although_gaps_repeat_each_other) {
    Generator generator(1);
    const auto cell = [&](bool is_missing, const char* prefix, std::size_t kinds) {
        return is_missing ? "NA" : prefix + std::to_string(random_below(kinds, generator));
    };
    const auto houses = [&](bool is_new) {
        return table_of("y,area,garage,finish,built", 200, [&](int n) {
            const auto lacks = [&] {
                return is_new ? random_below(3, generator) == 0 : n % 9 == 0;
            };
            const std::size_t kinds = is_new ? 5 : 3;
            std::string row = cell(false, "", 900);
            for (const std::string& each :
                 {cell(is_new && lacks(), "", 90), cell(lacks(), "g", kinds),
                  cell(lacks(), "f", kinds), cell(lacks(), "", 50)}) {
                row += ',' + each;
            }
            return row;
        });
    };
    const fit::Result result = filled(houses(false), "y ~ .");
    BOOST_TEST(result.redundant == (Names{"finishNA", "builtNA"}));
    const std::string more = houses(true);
    const fit::Predictions predictions(csv::Input::of_text(more, "rows"), result);
    predictions.write_csv([](const std::string& part) { BOOST_TEST(!has(part, "NA\n")); });
    BOOST_TEST(has(predictions.summary(), "200 predicted, 0 NA."));
    BOOST_TEST(has(predictions.summary(), "doubtful"));
    BOOST_TEST(fit::test_on(csv::Input::of_text(more, "rows"), result.model).rows_used == 200U);
}

BOOST_AUTO_TEST_CASE(the_left_side_and_the_groups_are_never_made_up) {
    const std::string table = "y,a,x,id\n1,1,,p\n2,,2,p\n4,2,3,\n3,4,5,q\n8,2,1,q\n5,5,2,r\n";
    fit::Settings settings;
    settings.group = "id";
    settings.compare = "y ~ a";
    BOOST_TEST(filled(table, "I(y/a) ~ x", settings).train.rows_used == 4U);
    BOOST_CHECK_EXCEPTION(
        filled("y,x\n1,-1\n2,\n4,1\n", "y ~ I(1/x)"), Error, [](const Error& error) {
            return has(error.what(), "line 3") && has(error.what(), "divides by 0; --fill put");
        });
}

BOOST_AUTO_TEST_CASE(a_column_with_no_values_cannot_be_filled) {
    const std::string table = "y,x,z\n1,1,\n2,3,\n4,4,\n";
    BOOST_TEST(names_in(filled(table, "y ~ .")) == (Names{"(Intercept)", "x"}));
    BOOST_CHECK_EXCEPTION(filled(table, "y ~ z"), Error, [](const Error& error) {
        return has(error.what(), "\"z\" has no values");
    });
}

BOOST_AUTO_TEST_CASE(a_label_that_was_dropped_is_not_called_unknown) {
    const TextFile table("y,x,floor\n1,1,Wood\n2,,Slab\n4,3,Tile\n3,5,Wood\n");
    const auto predict = [&](const std::string& label) {
        return run("regress-fit", {table.path(), "y ~ .", "--predict",
                                   TextFile("x,floor\n1," + label).path()});
    };
    check_refusal(predict("Slab"), 1,
                  {"missing cells dropped every training row with \"Slab\"", "--fill"});
    check_refusal(predict("Stone"), 1, {"no training row has \"Stone\"", "--fill"});
}
