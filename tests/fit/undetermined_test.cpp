// Predictions that the training rows cannot support.
#include "output/summary.hpp"
#include "trials.hpp"

#include <support/programs.hpp>

using namespace regress;
using namespace regress::test;

namespace {

Finished fit_case(const Words& arguments) {
    return run_in(source_folder() / "tests/fit/cases", "regress-fit", arguments);
}

} // namespace

BOOST_AUTO_TEST_CASE(a_pair_that_was_never_grown_gets_na_however_the_formula_is_written) {
    for (const char* formula :
         {"crop ~ soil:seed - 1", "crop ~ soil:seed", "crop ~ soil*seed"}) {
        const Finished finished = fit_case(
            {"pairs.csv", formula, "--predict", "pairs_new.csv", "--interval", "confidence"});
        const Names lines = split(finished.out, "\n");
        BOOST_TEST(lines.at(1) == "sand,new,NA,NA,NA");
        check_close(std::stod(split(lines.at(2), ",").at(2)), 20.5, 1e-12);
        BOOST_TEST(has(finished.err, "1 predicted, 1 NA."));
        BOOST_TEST(has(finished.err, "cannot determine a prediction for line 2."));
    }
    const TextFile test("soil,seed,crop\nsand,new,5\nclay,new,20\n");
    BOOST_TEST(has(fit_case({"pairs.csv", "crop ~ soil*seed", "--test", test.path()}).out,
                   "The test scores 1 row where"));
}

BOOST_AUTO_TEST_CASE(a_copy_may_be_rounded_but_not_wrong) {
    const std::string table = "y,m,ft,flag\n1,10,32.8084,1\n3,20,65.6168,1\n2,35,114.8294,1\n"
                              "5,50,164.042,1\n4,60,196.8504,1\n";
    const auto answer = [&](const char* row, double lambda = 0) {
        return answers(fit_text(table, "y ~ .", ridge(lambda)),
                       std::string("m,ft,flag\n") + row, fit::IntervalKind::none)
            .cells.at("predicted_y");
    };
    BOOST_TEST(answer("40,131,1") == answer("40,131.2336,1"));
    BOOST_TEST(answer("40,131,1") != "NA");
    BOOST_TEST(answer("40,113,1") == "NA");
    BOOST_TEST(answer("40,131,0") == "NA");
    BOOST_TEST(answer("40,131,0", 1) == "NA");
    BOOST_TEST(answer("40,113,1", 1) != "NA"); // Ridge keeps both.
}

BOOST_AUTO_TEST_CASE(every_training_row_can_be_predicted) {
    Generator generator(1);
    for (int rows = 5; rows < 60; ++rows) {
        const std::string table = table_of("y,a,b,start,end,lasts", rows, [&](int n) {
            const std::size_t a = random_below(4, generator);
            const std::size_t b = random_below(4, generator);
            const std::size_t start = 1'700'000'000 + random_below(100'000, generator);
            const std::size_t lasts = random_below(900, generator);
            return fmt::format("{},a{},b{},{},{},{}", n * n % 17, a, b, start, start + lasts,
                               lasts);
        });
        const fit::Result result = fit_text(table, "y ~ a*b + start + end + lasts");
        BOOST_TEST(!result.redundant.empty());
        BOOST_TEST(has(answers(result, table, fit::IntervalKind::none).summary, " 0 NA."));
    }
}

BOOST_AUTO_TEST_CASE(tables_with_no_header_must_agree_in_their_columns) {
    check_refusal(fit_case({"bare.csv", "V1 ~ V2", "--predict", "bare_new.csv"}), 1,
                  {"bare_new.csv has no header", "width of 2", "table's 3"});
    const TextFile wider("1,10,1,7\n2,20,2,3\n");
    check_refusal(fit_case({"bare.csv", "V1 ~ V2", "--test", wider.path()}), 1, {"width of 4"});
    BOOST_TEST(
        has(fit_case({"bare.csv", "V3 ~ V2", "--predict", "bare_new.csv"}).out, "6,2,5.6"));
    const TextFile unknown("NA,6.5,2\n");
    BOOST_TEST(has(fit_case({"bare.csv", "V1 ~ V2", "--predict", unknown.path()}).out,
                   "NA,6.5,2,65.5"));
}
