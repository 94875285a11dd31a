// What chapter 1 says, checked against its program.
#include <support/programs.hpp>

using namespace regress::test;

namespace {

double worst_miss(const std::string& b, const std::string& w) {
    return values_of("regress-model", {"--b", b, "--w", w})["worst_miss"];
}

} // namespace

BOOST_AUTO_TEST_CASE(the_model_has_sensible_and_absurd_members) {
    const Values values = values_of("regress-model");
    BOOST_TEST(values["doubling.prediction"] == 800);
    BOOST_TEST(values["falling.prediction"] < 0);
    BOOST_TEST(worst_miss("0", "2") < worst_miss("500", "0") / 2);
    BOOST_TEST(worst_miss("0", "2") < worst_miss("300", "-1.2") / 2);
}

BOOST_AUTO_TEST_CASE(lines_through_two_examples_disagree_hopelessly) {
    const Values values = values_of("regress-model");
    BOOST_TEST(values["pairs.count"] == 10 * 9 / 2);
    BOOST_TEST(values["pairs.lowest"] < 0);
    BOOST_TEST(values["pairs.highest"] > 2000);
}

BOOST_AUTO_TEST_CASE(the_longhand_product_is_the_librarys) {
    const Values values = values_of("regress-model");
    BOOST_TEST(values["matrix.first"] == -100 + 2.4 * 338, boost::test_tools::tolerance(1e-12));
    BOOST_TEST(values["matrix.gap"] < 1e-9);
}

BOOST_AUTO_TEST_CASE(the_things_to_try_come_out_as_described) {
    BOOST_TEST(worst_miss("-200", "2.6") < worst_miss("0", "2"));
    BOOST_TEST(worst_miss("-200", "2.6") > 150);
    BOOST_TEST(worst_miss("-188", "2.7") < 150);
    BOOST_TEST(worst_miss("809", "0") < worst_miss("808", "0"));
    BOOST_TEST(worst_miss("809", "0") < worst_miss("810", "0"));
}

BOOST_AUTO_TEST_CASE(fitting_by_hand_is_a_bargain) {
    // With b = -100, the weight 2.8 reaches the far point and 2.2 the three near CP 333.
    BOOST_TEST(worst_miss("-100", "2.8") > 200);
    BOOST_TEST(worst_miss("-100", "2.2") > 200);
    BOOST_TEST(worst_miss("-500", "2.4") - worst_miss("-450", "2.4") == 50,
               boost::test_tools::tolerance(1e-9));
    BOOST_TEST(worst_miss("300", "2.4") - worst_miss("250", "2.4") == 50,
               boost::test_tools::tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(the_questions_have_the_answers_given) {
    const auto miss = [](const std::string& rows, const char* b) {
        const TextFile file("cp,cp_new\n" + rows);
        return values_of("regress-model",
                         {"--train", file.path(), "--b", b, "--w", "2"})["worst_miss"];
    };
    BOOST_TEST(miss("100,150\n200,350\n", "-50") == 0);
    BOOST_TEST(miss("100,190\n0,10\n", "10") == 20);
}

BOOST_AUTO_TEST_CASE(a_line_needs_two_different_inputs) {
    const TextFile file("cp,cp_new\n10,20\n10,30\n");
    check_refusal(run("regress-model", {"--train", file.path()}), 1,
                  {file.path(), "too few rows"});
}
