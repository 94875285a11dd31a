// regress-fit on files as people have them. The right values are from R's lm.
#include "fits.hpp"

#include <support/places.hpp>
#include <support/programs.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

using namespace regress;
using namespace regress::test;
using Json = nlohmann::ordered_json;

namespace {

std::string case_file(const std::string& name) {
    return source_folder() / "tests/fit/cases" / name;
}

// Checks the coefficients, in order, and a phrase in the notes.
void check_fit(const Finished& finished, const std::vector<double>& expected,
               const std::string& note = "") {
    BOOST_TEST_REQUIRE(finished.status == 0, finished.err);
    const Json json = Json::parse(finished.out);
    BOOST_TEST_REQUIRE(json["coefficients"].size() == expected.size());
    auto right = expected.begin();
    for (const Json& found : json["coefficients"]) {
        check_close(found, *right++, 1e-8);
    }
    BOOST_TEST(has(json["notes"].dump(), note), json["notes"].dump());
}

Finished fit_case(const std::string& name, const std::string& formula) {
    return run("regress-fit", {case_file(name), formula, "--json"});
}

Finished predict(const std::string& file, const std::string& formula, const std::string& rows) {
    const TextFile more(rows);
    return run("regress-fit", {file, formula, "--predict", more.path()});
}

double last_prediction(const Finished& finished) {
    BOOST_TEST_REQUIRE(finished.status == 0, finished.err);
    return std::stod(finished.out.substr(finished.out.find_last_of(",;") + 1));
}

} // namespace

BOOST_AUTO_TEST_CASE(new_rows_have_the_thousands_of_the_training_rows) {
    const std::string mileage = case_file("mileage.csv");
    const Finished finished =
        run("regress-fit", {mileage, "price ~ km", "--predict", case_file("mileage_new.csv")});
    check_close(last_prediction(finished), 12569.4189, 1e-8);
    BOOST_TEST(has(finished.err, R"(a point marks thousands: "12.000" is 12000)"));
    check_close(last_prediction(predict(mileage, "price ~ km", "km\n80000.0\n")), 12569.4189,
                1e-8);
    check_refusal(predict(mileage, "price ~ km", "km,age\n80.000,2.5\n"), 1, {"could mean"});
}

BOOST_AUTO_TEST_CASE(units) {
    const std::string formula = "cost ~ weight + share";
    check_fit(fit_case("units.csv", formula), {-6053.4391534, 97.0370370, 48.6772487},
              "5% counts as 5");
    const auto cost_of = [&](const std::string& row) {
        return predict(case_file("units.csv"), formula, "weight,share\n" + row);
    };
    check_close(last_prediction(cost_of("70 kg,5%")), 982.5396825, 1e-8);
    check_close(last_prediction(cost_of("70,5%")), 982.5396825, 1e-8);
    check_refusal(cost_of("150 lb,5%"), 1, {"line 2", "\"lb\"", "\"kg\""});
    check_refusal(cost_of("70 kg,0.05"), 1, {"line 2", "no unit"});
}

BOOST_AUTO_TEST_CASE(dates) {
    check_fit(fit_case("dates.csv", "sales ~ day"), {-5871.181011536, 0.287488909},
              "1970-01-01");
    BOOST_TEST(has(fit_case("dates.csv", "sales ~ factor(day)").out, "factor(day)2026-01-12"));
    const TextFile month_first("day,y\n01/12/2026,12\n01/13/2026,13\n01/20/2026,20\n");
    check_close(last_prediction(predict(month_first.path(), "y ~ day", "day\n02/01/2026\n")),
                32, 1e-9);
}

BOOST_AUTO_TEST_CASE(months) {
    const fit::Result result = fit_text(read_file(case_file("months.csv")), "riders ~ month");
    check_close(result.coefficient("month").value, 0.1473765586, 1e-9);
}

BOOST_AUTO_TEST_CASE(rows_that_only_look_like_totals) {
    check_fit(fit_case("flow.csv", "ml ~ minutes"), {0.1176470588, 2.4848128342});
    check_fit(fit_case("doubling.csv", "log(cases) ~ day"), {-0.6931471806, 0.6931471806});
    check_fit(fit_case("sector.csv", "revenue ~ staff"), {-11.53466005, 3.17393021});
}

BOOST_AUTO_TEST_CASE(columns_aligned_by_spaces) {
    check_fit(fit_case("aligned.data", "V3 ~ V1 + V2"),
              {0.8327075373, 2.0143674155, 0.1061473861});
}

BOOST_AUTO_TEST_CASE(a_row_that_holds_the_needed_name_is_not_the_header) {
    check_refusal(fit_case("readings.csv", "dust ~ ."), 1,
                  {R"(no column "dust". Line 1 has "date", "item")"});
}

BOOST_AUTO_TEST_CASE(no_header) {
    check_fit(fit_case("no_header.csv", "V3 ~ V1 + V2"), {10.69711415, 2.60641587, 17.92643649},
              "no header");
    check_refusal(fit_case("no_header.csv", "price ~ area"), 1, {R"("V1", "V2", "V3")"});
}

BOOST_AUTO_TEST_CASE(footnote) {
    check_fit(fit_case("footnote.csv", "y ~ x"), {11.1, -1.9}, "Source: made up");
    const std::string file = case_file("footnote.csv");
    BOOST_TEST(
        has(run("regress-fit", {file, "y ~ x", "--test", file}).out, "under the test table"));
    BOOST_TEST(has(predict(file, "y ~ x", "x,id\n1,a\nA guess\n").err,
                   "under the table: \"A guess\""));
}

BOOST_AUTO_TEST_CASE(factor_takes_labels_as_written) {
    check_fit(fit_case("genotypes.csv", "y ~ factor(geno) - 1"), {3.2, 2.1, 1.1});
    check_refusal(fit_case("genotypes.csv", "y ~ geno"), 1, {"spell them alike", "factor()"});
    check_close(last_prediction(
                    predict(case_file("genotypes.csv"), "y ~ factor(geno)", "geno\nAA\nAa\n")),
                2.1, 1e-12);
}

// In the first MiB, each store has one row, and no number has a decimal mark.
BOOST_AUTO_TEST_CASE(a_long_table_is_judged_by_all_its_rows_even_from_a_pipe) {
    std::string table = "store;late;y;note\n";
    for (int n = 0; n < 240; ++n) {
        const bool is_late = n >= 200;
        table += fmt::format("s{};{};{};{}\n", n % 40, is_late ? "1.000" : "0",
                             is_late ? fmt::format("{},5", n % 40) : std::to_string(n % 40),
                             std::string(30'000, '-'));
    }
    const TextFile file(table + "\nSource: made up\n");
    for (const char* command : {R"("$0" "$1" "$2" --json)", R"(cat "$1" | "$0" - "$2" --json)",
                                R"("$0" "$1" "$2" --json --encoding latin1)"}) {
        const Finished finished =
            run_process({"sh", "-c", command, build_folder() / "bin/regress-fit", file.path(),
                         "y ~ . - note"});
        BOOST_TEST_REQUIRE(finished.status == 0, finished.err);
        const Json json = Json::parse(finished.out);
        BOOST_TEST(json["coefficients"].size() == 41U);
        check_close(json["coefficients"]["late"], 0.0005, 1e-9);
    }
}
