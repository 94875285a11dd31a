// The notation: which features a formula makes, what they are called, and its mistakes.
#include "fits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

using namespace regress;
using namespace regress::test;

namespace {

std::string flats() {
    std::mt19937 random(1);
    std::string table = "price,area,rooms,district,lift,\"age (years)\",id\n";
    for (std::size_t n = 0; n < 80; ++n) {
        table +=
            fmt::format("{},{},{},{},{},{},flat{}\n", 1 + random() % 900, 20 + random() % 90,
                        n % 4 == 0 ? 10 : n % 4, Names{"West", "east", "North"}[n % 3],
                        random() % 2 == 0 ? "no" : "yes", 1 + random() % 70, n);
    }
    return table;
}

// The coefficients' names, with 1 for the intercept.
std::string features_of(const std::string& formula, const std::string& table = flats()) {
    std::string all;
    for (const std::string& name : names_in(fit_text(table, formula))) {
        all += (all.empty() ? "" : " ") + (name == "(Intercept)" ? "1" : name);
    }
    return all;
}

std::string header_of(std::size_t columns) {
    std::string header = "y";
    for (std::size_t j = 0; j < columns; ++j) {
        header += fmt::format(",x{}", j);
    }
    return header + "\n1" + std::string(columns, ',') + "\n";
}

} // namespace

BOOST_AUTO_TEST_CASE(terms_stay_in_the_formulas_order) {
    BOOST_TEST(features_of("price ~ poly(area, 2) + district*rooms") ==
               "1 area area^2 districtNorth districtWest rooms districtNorth:rooms "
               "districtWest:rooms");
    BOOST_TEST(features_of("price~area*rooms+lift") == "1 area rooms area:rooms liftyes");
    BOOST_TEST(features_of("price ~ area*rooms*lift") ==
               "1 area rooms liftyes area:rooms area:liftyes rooms:liftyes area:rooms:liftyes");
    BOOST_TEST(features_of("price ~ area + rooms:area + area:rooms + area") ==
               "1 area area:rooms");
    BOOST_TEST(features_of("price ~ (area + rooms):log(area)") ==
               "1 area:log(area) rooms:log(area)");
    BOOST_TEST(features_of("price ~ area + poly(area, 2, raw = TRUE)") == "1 area area^2");
}

BOOST_AUTO_TEST_CASE(a_power_of_a_sum_makes_interactions) {
    BOOST_TEST(features_of("price ~ (area + rooms + lift)^2") ==
               "1 area rooms liftyes area:rooms area:liftyes rooms:liftyes");
    BOOST_TEST(features_of("price ~ (area + rooms + lift)^30") ==
               features_of("price ~ area*rooms*lift"));
    BOOST_TEST(features_of("price ~ (area + rooms)^1:lift") ==
               features_of("price ~ (area + rooms):lift"));
}

BOOST_AUTO_TEST_CASE(arithmetic_is_one_term_however_it_is_spaced) {
    BOOST_TEST(
        features_of("price ~ I(area^2) + log(area+1) + I( AREA ^ 2.0 ) - log(area + 1)") ==
        "1 I(area^2)");
    BOOST_TEST(features_of("price ~ poly(log(area), 2) + poly(rooms - 2, 2)") ==
               "1 log(area) log(area)^2 (rooms - 2) (rooms - 2)^2");
    BOOST_TEST(features_of("I(price/area) ~ . - district") == "1 rooms liftyes `age (years)`");
    BOOST_TEST(features_of("I(area - price) ~ area") == "1 area");
}

BOOST_AUTO_TEST_CASE(numbers_and_odd_names_are_spelled_as_in_r) {
    BOOST_TEST(features_of("price ~ I(area/100000/120000/.0010/3.14159265358979323) - 1") ==
               "I(area/1e+05/120000/0.001/3.14159265358979)");
    const std::string name = R"(`a\`b\\c`)";
    BOOST_TEST(features_of("y ~ 0 + " + name, "y,a`b\\c\n1,1\n3,2\n") == name);
}

BOOST_AUTO_TEST_CASE(the_intercept_and_baselines) {
    BOOST_TEST(features_of("price ~ 1") == "1");
    for (const char* formula : {"price ~ area - 1", "price ~ -1 + area", "price ~ 0 + area",
                                "price ~ area + -1", "price ~ area + 0"}) {
        BOOST_TEST(features_of(formula) == "area");
    }
    BOOST_TEST(features_of("price ~ lift + district - 1") ==
               "liftno liftyes districtNorth districtWest");
    BOOST_TEST(features_of("price ~ lift:area") == "1 liftno:area liftyes:area");
    BOOST_TEST(features_of("price ~ lift:area + area") == "1 liftyes:area area");
}

BOOST_AUTO_TEST_CASE(levels_sort_by_value_or_as_in_a_dictionary) {
    BOOST_TEST(features_of("price ~ factor(rooms)") ==
               "1 factor(rooms)2 factor(rooms)3 factor(rooms)10");
    BOOST_TEST(features_of("y ~ factor(g) - 1", "y;g\n1;2,50\n2;2,5\n3;-1\n") ==
               "factor(g)-1 factor(g)2.5");
    BOOST_TEST(features_of("y ~ g - 1", "y,g\n1,Zug\n2,Évian\n3,ems\n4,<5\n5,5-9\n6,Fulda\n") ==
               "g<5 g5-9 gems gÉvian gFulda gZug");
    BOOST_TEST(features_of("y ~ g - 1", "y,g\n1,Øst\n2,Syd\n") == "gSyd gØst");
}

BOOST_AUTO_TEST_CASE(the_dot_and_removal) {
    BOOST_TEST(features_of("log(price) ~ . - district") ==
               "1 area rooms liftyes `age (years)`");
    BOOST_TEST(features_of("price ~ . - id - AREA - `age (years)` - district + log(area)") ==
               "1 rooms liftyes log(AREA)");
    BOOST_TEST(features_of("price ~ area*rooms - area:rooms") == "1 area rooms");
    BOOST_TEST(features_of("y ~ .", ",y,x,empty\n1,2,3,\n2,4,7,\n3,5,8,\n") == "1 x");
    BOOST_TEST(fit_text(flats(), "price ~ .").layout.left_out.at(0).find("\"id\"") == 0U);
}

BOOST_AUTO_TEST_CASE(a_missing_cell_matters_only_in_a_column_that_is_used) {
    const std::string table = "y,x,z\n1,1,NA\n2,3,?\n4,4,1\n5,,2\n7,9,5\n";
    for (const char* formula : {"y ~ x", "y ~ . - z", "y ~ x + z - z"}) {
        BOOST_TEST(fit_text(table, formula).train.rows_dropped == 1U);
    }
    BOOST_TEST(fit_text(table, "y ~ x + z").train.rows_dropped == 3U);
}

BOOST_AUTO_TEST_CASE(two_features_never_share_a_name) {
    BOOST_TEST(features_of("y ~ ab + a", "y,a,ab\n1,a,1\n2,b,5\n4,a,2\n3,b,9\n") ==
               "1 ab ab (2)");
}

BOOST_AUTO_TEST_CASE(a_mistake_is_pointed_at) {
    const std::vector<std::tuple<std::string, std::string, std::string>> mistakes = {
        {"price ~ area + ", "", "the formula ends"},
        {"price ~ area + ", "* rooms", "the name of a column"},
        {"price ~ area", "^2", "poly(x, 2)"},
        {"price ~ area", "**2", "poly(x, 2)"},
        {"price ~ ", "2(area + rooms)", "starts with a digit"},
        {"price ~ ", "sin(area)", "not one of the functions"},
        {"price ~ area", "/rooms", "I(a/b)"},
        {"price ~ (area + rooms)^", "0.5", "whole number"},
        {"price ~ I(area + ", ")", "the name of a column"},
        {"price ~ I(", "2area)", "needs its *"},
        {"price ~ I(area*", "1e999)", "too large"},
        {"price ~ ", "log(2)", "uses no column"},
        {"price ~ log(", "poly(area, 2))", "inside arithmetic"},
        {"price ~ factor(area ", "> 50)", "only the name of a column"},
        {"price ~ I(area/", "price)", "cannot also be a feature"},
        {"price ~ sqrt(1 + ", "roms)", "did you mean"},
        {"price ~ I(" + std::string(200, '-'), "-area)", "200 operations"},
        {"price ~ I" + std::string(20, '('), "(area", "nested"},
        {"price ~ poly(area, ", "0)", "from 1 to 30"},
        {"price ~ poly(area, ", "2.5)", "from 1 to 30"},
        {"price ~ poly(area", ")", "the degree"},
        {"price ~ (area", "", "closing bracket"},
        {"price ~ age ", "years", "backticks"},
        {"price ~ ", "`age", "never closed"},
        {"price ~ ", "2*area", "digit"},
        {"price ~ (area - ", "1)", "inside brackets"},
        {"", "price = area", "then ~"},
        {"", "factor(price) ~ area", "left of ~"},
        {"price ~ area + log(", "price)", "cannot also be a feature"},
        {"price ~ area + ", "roms", "did you mean \"rooms\""},
        {"price ~ " + std::string(20, '('), "((area", "nested"}};
    for (const auto& [before, after, phrase] : mistakes) {
        check_refused(flats(), before + after, phrase);
        check_refused(flats(), before + after,
                      "\n    " + std::string(before.size(), ' ') + '^');
    }
    check_refused(flats(), "größe ~ ?", "\n            ^");
    check_refused(flats(), "price ~ \xff", "UTF-8");
    check_refused(flats(), "price ~ 0", "nothing to fit");
}

BOOST_AUTO_TEST_CASE(too_many_features_are_refused_before_the_rows_are_read) {
    const std::string ragged = std::string(2 << 20, '\n') + "a row that is never reached\n";
    const auto one_row = [](std::size_t features) {
        return header_of(features) +
               fmt::format("{}\n", fmt::join(std::vector(features + 1, 1), ","));
    };
    check_refused(one_row(2001) + ragged, "y ~ .", "limit of 2000 features");
    check_refused(one_row(70) + ragged, "y ~ .^2", "limit of 2000 features");
    check_refused(one_row(300) + ragged, "y ~ .*.*.*.", "limit of 2000 features");
    std::string table = "y,a,b\n";
    for (int n = 0; n < 100; ++n) {
        table += fmt::format("1,{0},{0}\n", n);
    }
    check_refused(table + ragged, "y ~ factor(a)*factor(b)", "\"a\" has 100 levels");
}
