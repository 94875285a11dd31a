// regress-fit as a reader runs it: its options, its output and its refusals.
#include "fits.hpp"

#include <support/programs.hpp>

#include <nlohmann/json.hpp>

using namespace regress;
using namespace regress::test;
namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

namespace {

// y = 1 + 2x, and 10 more in the south.
const std::string flats = "y,x,side\n3,1,north\n5,2,north\n17,3,south\n19,4,south\n11,5,north\n"
                          "23,6,south\nNA,7,north\n";

Finished run_fit(const std::string& table, const std::string& formula, Words options = {}) {
    const TextFile file(table);
    options.insert(options.begin(), {file.path(), formula});
    return run("regress-fit", options);
}

Json json_from(const std::string& table, const std::string& formula, Words options = {}) {
    options.emplace_back("--json");
    const Finished finished = run_fit(table, formula, options);
    BOOST_TEST_REQUIRE(finished.status == 0, finished.err);
    return Json::parse(finished.out);
}

} // namespace

BOOST_AUTO_TEST_CASE(the_summary) {
    const Finished finished = run_fit(flats, "y ~ x");
    BOOST_TEST(finished.err == "");
    for (const char* part : {"6 rows used, 1 dropped for missing cells (1 in y)", "std. error",
                             "RMSE", "MAE", "R²", "cross-validated, 5 folds"}) {
        BOOST_TEST(has(finished.out, part), part);
    }
    BOOST_TEST(!has(run_fit(flats, "y ~ x", {"--lambda", "cv"}).out, "std. error"));
}

BOOST_AUTO_TEST_CASE(json_with_a_test_table_in_another_dialect) {
    const TextFile test("Flats\r\nSIDE;Y;X\r\nsouth;13;0,5\r\nnorth;1;1,5\r\nnorth;?;3\r\n");
    const Json json = json_from(flats, "y ~ side + x", {"--test", test.path()});
    const std::string in_order = R"json({"(Intercept)":1.0,"sidesouth":10.0,"x":2.0})json";
    BOOST_TEST(json["coefficients"].dump() == in_order);
    BOOST_TEST((json["lambda"] == 0 && json["rows_used"] == 6 && json["rows_dropped"] == 1));
    BOOST_TEST(json["train"]["r2"] == 1);
    check_close(json["test"]["rmse"], std::sqrt(5.0), 1e-14);
    check_close(json["test"]["mae"], 2, 1e-14);
    check_close(json["test"]["r2"], 1 - 10.0 / 72, 1e-14);
    BOOST_TEST(json["test"]["rows_dropped"] == 1);
}

BOOST_AUTO_TEST_CASE(folds_seed_and_lambda_are_obeyed) {
    const Json usual = json_from(flats, "y ~ x", {"--folds", "2"});
    BOOST_TEST(usual["cv"]["folds"] == 2);
    BOOST_TEST(usual["cv"] != json_from(flats, "y ~ x", {"--folds", "2", "--seed", "2"})["cv"]);
    // With one feature, λ equal to the number of rows halves the slope.
    check_close(json_from(flats, "y ~ x", {"--lambda", "6"})["coefficients"]["x"],
                usual["coefficients"]["x"].get<double>() / 2, 1e-14);
}

BOOST_AUTO_TEST_CASE(standard_input_and_another_encoding) {
    const TextFile file("y,caf\xe9\n1,1\n3,2\n5,3\n");
    const std::string program = build_folder() / "bin/regress-fit";
    const auto piped = [&](const std::string& options) {
        return run_process(
            {"sh", "-c", "cat \"$1\" | \"$0\" - 'y ~ café' " + options, program, file.path()});
    };
    check_refusal(piped(""), 1, {"standard input", "--encoding"});
    BOOST_TEST(Json::parse(piped("--encoding latin1 --json").out)["coefficients"]["café"] == 2);
}

BOOST_AUTO_TEST_CASE(predictions_keep_every_row) {
    const TextFile rows("id\tSide\tx\na\tsouth\t0.5\nb\tnorth\t\nc\tNA\t1\nd\tnorth\t-3\n");
    const Finished finished = run_fit(flats, "y ~ x + side", {"--predict", rows.path()});
    BOOST_TEST(
        finished.out ==
        "id,Side,x,predicted_y\na,south,0.5,12\nb,north,,NA\nc,NA,1,NA\nd,north,-3,-5\n");
    BOOST_TEST(has(finished.err, "2 predicted, 2 NA for missing cells (1 in x, 1 in side)."));
    BOOST_TEST(has(finished.err, "6 rows used"));
    const TextFile one_column("x\n1\n\"\"\n\n3\n");
    BOOST_TEST(run_fit("y,x\n2,1\n4,2\n", "y ~ x", {"--predict", one_column.path()}).out ==
               "x,predicted_y\n1,2\n,NA\n3,6\n");
    BOOST_TEST(run_fit(flats, "y ~ 1", {"--predict", rows.path()}).out.size() >= 12 + 4 * 3U);
}

BOOST_AUTO_TEST_CASE(predictions_repeat_each_cell_and_run_none) {
    const std::vector<std::pair<std::string, std::string>> cells = {
        {"02134", "02134"},
        {"12345678901234567890", "12345678901234567890"},
        {"1.50", "1.50"},
        {"-1e-5", "-1e-5"},
        {"-0,5", "\"-0,5\""},
        {"-$5", "-$5"},
        {"-2 kg", "-2 kg"},
        {"5\" nail", "\"5\"\" nail\""},
        {"\"a;\"\"b\"", "\"a;\"\"b\""},
        {" =1+1", "'=1+1"},
        {"-2+3", "'-2+3"},
        {"-A1", "'-A1"},
        {"+SUM(1)", "'+SUM(1)"},
        {"@home", "'@home"},
        {"a\t=1", "\"a\t=1\""}};
    std::string rows = "predicted_y;x\n";
    std::string expected = "predicted_y,x,predicted_y (2)\n";
    for (const auto& [written, repeated] : cells) {
        rows += written + ";01\n";
        expected += repeated + ",01,2\n";
    }
    const TextFile file(rows);
    BOOST_TEST(run_fit("y,x\n2,1\n4,2\n", "y ~ x", {"--predict", file.path()}).out == expected);
}

BOOST_AUTO_TEST_CASE(a_log_too_large_to_undo_is_refused) {
    const TextFile rows("x\n1\n2000\n");
    check_refusal(run_fit("y,x\n2,1\n4,2\n", "log(y) ~ x", {"--predict", rows.path()}), 1,
                  {"row 2", "too large"});
}

BOOST_AUTO_TEST_CASE(one_quantity_in_two_units_predicts_as_in_r) {
    const fs::path cases = source_folder() / "tests/fit/cases";
    const Finished finished = run("regress-fit", {cases / "two_units.csv", "price ~ .",
                                                  "--predict", cases / "two_units_new.csv"});
    BOOST_TEST(has(finished.err, "say the same: sqft."));
    check_close(std::stod(finished.out.substr(finished.out.rfind(',') + 1)), 291.700286, 1e-8);
}

BOOST_AUTO_TEST_CASE(a_late_mistake_leaves_no_predictions_and_no_report) {
    std::string rows = "x,side\n";
    for (int n = 0; n < 50'000; ++n) {
        rows += "1,north\n";
    }
    const ScratchFolder folder;
    const auto predict = [&](const std::string& last_row) {
        const TextFile file(rows + last_row);
        return run_fit(flats, "y ~ poly(x, 2) + log(x) + side",
                       {"--predict", file.path(), "--report", folder.path() / "fit.html"});
    };
    check_refusal(predict("1,soth\n"), 1, {"line 50002", "\"soth\"", "did you mean \"south\""});
    check_refusal(predict("-1,south\n"), 1, {"line 50002", "log"});
    check_refusal(predict("1e200,south\n"), 1, {"row 50001", "too large"});
    BOOST_TEST(fs::is_empty(folder.path()));
}

BOOST_AUTO_TEST_CASE(names_and_labels_stay_text) {
    const std::string table =
        "</title><i>y,=x,g\n1,1,=1+1\n2,2,=1+1\n4,1,<b>&amp;\n5,3,<b>&amp;\n"
        "3,2,\"@\"\"a,\\\"\n7,5,\"@\"\"a,\\\"\n2,4,`echo hi`\n";
    const std::string formula = "`</title><i>y` ~ `=x` + g";
    const TextFile rows(table);
    const ScratchFolder folder;
    const Finished finished = run_fit(
        table, formula, {"--predict", rows.path(), "--report", folder.path() / "fit.html"});
    for (const char* part : {",'=x,g,predicted_", "\n1,1,'=1+1,", "\n3,2,\"'@\"\"a,\\\","}) {
        BOOST_TEST(has(finished.out, part), part);
    }
    const std::string page = read_file(folder.path() / "fit.html");
    BOOST_TEST((!has(page, "<i>") && !has(page, "<b>&")));
    BOOST_TEST(has(page, ">`echo hi`<"));
    BOOST_TEST(json_from(table, formula + " - 1")["coefficients"].contains("g@\"a,\\"));
}

BOOST_AUTO_TEST_CASE(a_report_has_its_plots_and_needs_no_other_file) {
    const std::string constant = "y,x,side\n1,1,a\n1,2,b\n1,3,a\n";
    for (const std::string& table : {flats, constant}) {
        for (const auto& [formula, inputs] :
             {std::pair{"y ~ x*side", 2}, {"y ~ side", 1}, {"y ~ 1", 0}}) {
            const ScratchFolder folder;
            const Finished finished =
                run_fit(table, formula, {"--report", folder.path() / "a.html"});
            BOOST_TEST_REQUIRE(finished.status == 0, finished.err);
            const std::string page = read_file(folder.path() / "a.html");
            int plots = 0;
            for (std::size_t at = 0; (at = page.find("</svg>", at + 1)) != std::string::npos;) {
                ++plots;
            }
            const bool is_exact = table == constant || inputs == 2; // No Q–Q, and no leverage.
            BOOST_TEST(plots == 3 + inputs + (is_exact ? 0 : 2));
            BOOST_TEST((!has(page, "src=") && !has(page, "<script") && !has(page, "<link")));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_report_never_replaces_an_input) {
    const TextFile file(flats);
    const ScratchFolder folder;
    fs::create_symlink(file.path(), folder.path() / "link.html");
    check_refusal(run("regress-fit", {file.path(), "y ~ x", "--report", file.path()}), 2,
                  {"overwrite"});
    check_refusal(run_fit(flats, "y ~ x",
                          {"--test", file.path(), "--report", folder.path() / "link.html"}),
                  2, {"overwrite"});
    check_refusal(run_fit(flats, "y ~ x", {"--report", folder.path() / "absent/a.html"}), 1,
                  {"absent"});
    BOOST_TEST(read_file(file.path()) == flats);
}

BOOST_AUTO_TEST_CASE(bad_usage) {
    check_refusal(run_fit(flats, "y ~ x", {"--predict", "a.csv", "--json"}), 2,
                  {"--predict", "--json"});
    check_refusal(run_fit(flats, "y ~ x", {"--lambda", "best"}), 2, {"cv or a number"});
    check_refusal(run_fit(flats, "y ~ x", {"--folds", "7"}), 2, {"6 rows"});
    check_refusal(run_fit(flats, "y ~ x +"), 2, {"^"});
    check_refusal(run("regress-fit", {"a.csv"}), 2, {"formula"});
    check_refusal(run("regress-fit", {"a.csv", "y", "~", "x"}), 2, {"in quotes"});
    check_refusal(run("regress-fit", {"y ~ x", "a.csv"}), 2, {"file comes first"});
    check_refusal(run("regress-fit", {"-", "y ~ x", "--test", "-"}), 2, {"standard input"});
    check_refusal(run("regress-fit", {"--lambda", "1"}), 2, {"needs a file"});
    check_refusal(run("regress-fit", {"absent.csv", "y ~ x"}), 1, {"absent.csv"});
}

TEST_ON_BOTH_TABLES(with_no_file_it_plays_the_chapter) {
    BOOST_TEST(values_of("regress-fit", {"--data", source})["train.rows"] == 60);
}
