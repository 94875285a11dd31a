// Arithmetic in a formula: R's names and values, its digits, its domains, and undoing it.
#include "fits.hpp"

#include "output/predictions.hpp"

#include <regress/support/files.hpp>

#include <support/programs.hpp>

#include <fmt/format.h>

using namespace regress;
using namespace regress::test;

namespace {

void check_as_r(const std::string& formula,
                const std::vector<std::pair<std::string, double>>& expected) {
    BOOST_TEST_INFO_SCOPE(formula);
    const fit::Result result =
        fit_text(read_file(source_folder() / "chapters/10_your_data/flats.csv"), formula);
    BOOST_TEST_REQUIRE(result.coefficients.size() == expected.size());
    for (std::size_t j = 0; j < expected.size(); ++j) {
        BOOST_TEST(result.coefficients[j].name == expected[j].first);
        check_close(result.coefficients[j].value, expected[j].second, 1e-10);
    }
}

std::string predictions(const std::string& table, const std::string& formula,
                        const std::string& rows) {
    const fit::Result result = fit_text(table, formula);
    std::string text;
    fit::Predictions(csv::Input::of_text(rows, "rows"), result)
        .write_csv([&](const std::string& more) { text += more; });
    return text;
}

} // namespace

// The expected values are from lm() in R.
BOOST_AUTO_TEST_CASE(names_and_values_are_those_of_r) {
    check_as_r("price ~ I(area^2) + I(area/rooms) + I(-area*2+1e5/area)",
               {{"(Intercept)", 240.2455244892},
                {"I(area^2)", 0.0163028160957},
                {"I(area/rooms)", -1.525271619769},
                {"I(-area * 2 + 1e+05/area)", -0.02895048060174}});
    check_as_r("sqrt(price) ~ sqrt(area)+exp(-area/100)+log(rooms+1)",
               {{"(Intercept)", -48.99160915408},
                {"sqrt(area)", 4.768574461108},
                {"exp(-area/100)", 42.96346297961},
                {"log(rooms + 1)", 2.410060532897}});
    check_as_r("log(price+1) ~ log10(sqrt(area)+.50) + log2(rooms) + I(2^-rooms^0.5)",
               {{"(Intercept)", -16.61657201933},
                {"log10(sqrt(area) + 0.5)", 3.527420468451},
                {"log2(rooms)", 4.759863549285},
                {"I(2^-rooms^0.5)", 37.19578202116}});
    check_as_r("price ~ (area+rooms+log(area))^2", {{"(Intercept)", 461.4503108211},
                                                    {"area", 110.9961933488},
                                                    {"rooms", 713.5190676552},
                                                    {"log(area)", -505.7357865301},
                                                    {"area:rooms", 4.115003495445},
                                                    {"area:log(area)", -19.59708126204},
                                                    {"rooms:log(area)", -236.7826560465}});
    check_as_r(
        "I(price/area) ~ as.factor(district) + I((area-80.0)**3/1000) + I(1e-4*rooms^-2)",
        {{"(Intercept)", 4.641091973119},
         {"as.factor(district)North", -2.32007641425},
         {"as.factor(district)West", -1.292174435224},
         {"I((area - 80)^3/1000)", -0.0005798869109289},
         {"I(1e-04 * rooms^-2)", 2722.614749527}});
    check_as_r("1/price ~ .^2 - district:rooms", {{"(Intercept)", 0.01189790843937},
                                                  {"area", -0.000119652731877},
                                                  {"rooms", -0.001377292931431},
                                                  {"districtNorth", 0.003415617504228},
                                                  {"districtWest", 0.001361409287981},
                                                  {"area:rooms", 1.90199908346e-05},
                                                  {"area:districtNorth", -7.691353160608e-06},
                                                  {"area:districtWest", -3.001265582899e-06}});
}

BOOST_AUTO_TEST_CASE(written_powers_are_as_accurate_as_poly) {
    std::string table = "y,x\n";
    for (int n = 0; n < 25; ++n) {
        table += fmt::format("{},{}.{}\n", n * n % 17, 1990 + n, n % 10);
    }
    std::string formula = "y ~ x + I(x*x)";
    for (int degree = 3; degree <= 8; ++degree) {
        formula += fmt::format(" + I(x^{})", degree);
        const fit::Result written = fit_text(table, formula);
        const fit::Result poly = fit_text(table, fmt::format("y ~ poly(x, {})", degree));
        BOOST_TEST_REQUIRE(written.redundant.empty());
        for (std::size_t j = 0; j < poly.coefficients.size(); ++j) {
            check_close(written.coefficients[j].value, poly.coefficients[j].value, 1e-13);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_difference_keeps_the_files_digits) {
    std::string table = "y,start,end,gap\n";
    for (int n = 1; n < 30; ++n) {
        table += fmt::format("{0},1700000000.1,1700000000.1{1:02},0.0{1:02}\n", n * n % 17, n);
    }
    const double slope = fit_text(table, "y ~ gap").coefficients[1].value;
    for (const char* formula : {"y ~ I(end - start)", "y ~ I(end - 1700000000.1)"}) {
        check_close(fit_text(table, formula).coefficients[1].value, slope, 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(only_a_column_of_the_file_is_a_rounded_copy) {
    std::string table = "y,cm,inches,time\n";
    for (int n = 1; n <= 40; ++n) {
        const int cm = 150 + n * n % 41;
        table += fmt::format("{},{},{:.8g},{}\n", n % 7, cm, cm / 2.54, 100'000'000 + n * 10);
    }
    const auto dropped = [&](const std::string& features) {
        return fit_text(table, "y ~ " + features).redundant;
    };
    BOOST_TEST(dropped("cm + I(inches*2.54)") == Names{"I(inches * 2.54)"});
    BOOST_TEST(dropped("cm + inches + I(cm^2) + I(inches^2)") ==
               Names({"inches", "I(inches^2)"}));
    BOOST_TEST(dropped("cm + time + I(cm + time)") == Names{"I(cm + time)"});
    BOOST_TEST(dropped("log(cm) + log(cm^2)") == Names{"log(cm^2)"});
    BOOST_TEST(dropped("I(cm/3 + cm/7 - 10*cm/21)").size() == 1U);
    BOOST_TEST(dropped("time + I(2*time) + I(time^2)") == Names{"I(2 * time)"});
    BOOST_TEST(dropped("time + I(1/time)").empty());
}

BOOST_AUTO_TEST_CASE(a_value_outside_a_domain_is_refused_with_its_line) {
    const std::string table = "y,x,z\n1,2,1\n2,3,3\n\n3,-1,800\n0,0,2\n";
    check_refused(table, "y ~ log(x + 1)",
                  "line 5, column \"x\": log(x + 1) takes the log of 0");
    check_refused(table, "y ~ exp(log(x + 1))", "line 5");
    check_refused(table, "y ~ sqrt(x)",
                  "line 5, column \"x\": sqrt(x) takes the square root of -1");
    check_refused(table, "y ~ I(x^0.5)", "only whole powers");
    check_refused(table, "y ~ I(z/x)", "line 6, column \"x\": z/x divides by 0");
    check_refused(table, "y ~ I(x^-1)", "divides by 0");
    check_refused(table, "y ~ exp(z)", "line 5, column \"z\": exp(z) is too large");
    check_refused(table, "1/y ~ I(1/(x - z))", "line 3");
    check_refused("y,a,b\n1,0.1,0.2\n2,1,1\n", "y ~ log(a + b - 0.3)", "log of 0,");
    BOOST_CHECK_THROW(predictions(table, "y ~ sqrt(z)", "z\n1\n-1\n"), Error);
    BOOST_TEST(has(predictions(table, "y ~ sqrt(z) + x", "z,x\nNA,1\n"), "NA,1,NA\n"));
}

// A line through two rows meets both, whatever the transform.
BOOST_AUTO_TEST_CASE(predictions_are_in_the_targets_own_units) {
    const std::string table = "y,x,z\n0.25,1,3\n0.75,2,5\n";
    for (const std::string left :
         {"log(y)", "log10(y + 1)", "sqrt(y)", "exp(-y)", "1/y", "I(y/z)", "I(z - 2*y)",
          "I(-y)^3", "y^-0.5", "2^y", "log(y/(1 - y))", "sqrt(log2(y + y*z + 1))"}) {
        BOOST_TEST_INFO_SCOPE(left);
        const std::string text = predictions(table, left + " ~ z", "z\n5\n");
        BOOST_TEST(text.find("z,predicted_y,predicted_") == 0U);
        check_close(std::stod(text.substr(text.find("\n5,") + 3)), 0.75, 1e-12);
    }
    BOOST_TEST(has(predictions(table, "I(y^2) ~ x", "x\n2\n"), "x,predicted_I(y^2)\n2,0.5625"));
    BOOST_TEST(has(predictions(table, "sqrt(y) ~ x", "x\n-9\n"), "\n-9,0,-3.1"));
    BOOST_TEST(has(predictions(table, "exp(y) ~ x", "x\n-9\n"), "\n-9,NA,-7.0"));
}
