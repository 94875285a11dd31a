// What chapter 2 says, checked against its program.
#include <support/programs.hpp>

#include <regress/data/sources.hpp>

#include <bitset>
#include <cmath>
#include <map>

using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

const Values& played() {
    static const Values values = values_of("regress-loss");
    return values;
}

Values scored(double b, double w) {
    return values_of("regress-loss", {"--b", std::to_string(b), "--w", std::to_string(w)});
}

Values searched(int k) {
    return values_of("regress-loss", {"--grid", std::to_string(k)});
}

} // namespace

BOOST_AUTO_TEST_CASE(any_line_through_the_centre_has_residuals_that_cancel) {
    BOOST_TEST(std::abs(played()["falling.sum"]) < 1e-9);
    BOOST_TEST(played()["falling.loss"] > 10 * played()["good.loss"]);
    for (const double w : {-1.0, 0.0, 4.0}) {
        BOOST_TEST(std::abs(scored(481.6 - 251 * w, w)["line.sum"]) < 1e-9);
    }
    BOOST_TEST(scored(480.6, 0)["line.sum"] == 10, tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(the_loss_ranks_lines_as_the_eye_does) {
    BOOST_TEST(played()["bad.b"] == -180);
    BOOST_TEST(played()["bad.w"] == -2);
    BOOST_TEST(played()["bad.loss"] > played()["low.loss"]);
    BOOST_TEST(played()["low.loss"] > played()["good.loss"]);
    for (const std::string line : {"bad", "low", "good"}) { // The RMSE is the library's.
        BOOST_TEST(played()[line + ".loss"] == 10 * std::pow(played()[line + ".rmse"], 2),
                   tolerance(1e-12));
    }
}

BOOST_AUTO_TEST_CASE(one_large_miss_raises_the_rmse_above_the_mae) {
    const auto misses = [](const std::string& rows) {
        const TextFile file("cp,cp_new\n" + rows);
        return values_of("regress-loss", {"--train", file.path(), "--b", "50", "--w", "0"});
    };
    const Values even = misses("1,60\n2,40\n3,60\n4,40\n");
    const Values uneven = misses("1,50\n2,50\n3,50\n4,90\n");
    BOOST_TEST(even["line.mae"] == 10);
    BOOST_TEST(even["line.rmse"] == 10);
    BOOST_TEST(uneven["line.mae"] == 10);
    BOOST_TEST(uneven["line.rmse"] == 20);
    BOOST_TEST(uneven["line.loss"] == 1600);
    const Values threes = misses("1,53\n2,47\n3,53\n4,47\n");
    const Values one_eight = misses("1,50\n2,50\n3,50\n4,58\n");
    BOOST_TEST((threes["line.mae"] == 3 && threes["line.rmse"] == 3));
    BOOST_TEST((one_eight["line.mae"] == 2 && one_eight["line.rmse"] == 4));
}

BOOST_AUTO_TEST_CASE(the_valley_is_narrow_and_tilted) {
    BOOST_TEST(scored(-160, 2)["line.loss"] > 2 * scored(-190, 2.5)["line.loss"]);
    BOOST_TEST(scored(-100, 2.4)["line.loss"] < scored(-100, 2.7)["line.loss"]);
    BOOST_TEST(scored(-200, 2.4)["line.loss"] > scored(-200, 2.7)["line.loss"]);
}

BOOST_AUTO_TEST_CASE(the_search_comes_close_to_the_true_minimum) {
    BOOST_TEST(played()["exact.b"] == -188.433196657, tolerance(1e-9));
    BOOST_TEST(played()["exact.w"] == 2.66945496676, tolerance(1e-9));
    const double finest = searched(1001)["grid.rmse"];
    BOOST_TEST(played()["exact.rmse"] < finest);
    BOOST_TEST(finest < played()["grid.rmse"]);
    BOOST_TEST(played()["grid.rmse"] < 1.005 * played()["exact.rmse"]);
}

BOOST_AUTO_TEST_CASE(a_finer_grid_needs_luck) {
    BOOST_TEST(searched(17)["grid.loss"] < searched(3)["grid.loss"]);
    for (const int finer : {6, 7, 8}) {
        BOOST_TEST(searched(finer)["grid.loss"] > searched(5)["grid.loss"]);
    }
    BOOST_TEST(searched(5)["grid.b"] > played()["exact.b"] + 30);
}

BOOST_AUTO_TEST_CASE(each_parameter_multiplies_the_cost) {
    BOOST_TEST(played()["cost.2.seconds"] == played()["grid.lines"] / 1e9, tolerance(1e-12));
    BOOST_TEST(played()["cost.3.seconds"] == played()["grid.k"] * played()["cost.2.seconds"],
               tolerance(1e-12));
    BOOST_TEST(played()["cost.18.seconds"] > 1e27);
}

BOOST_AUTO_TEST_CASE(an_outlier_drags_only_the_squared_loss) {
    BOOST_TEST(played()["clean.squared.w"] > played()["clean.absolute.w"] + 0.1);
    BOOST_TEST(played()["spoilt.squared.w"] < played()["clean.squared.w"] - 0.5);
    BOOST_TEST(played()["spoilt.absolute.w"] == played()["clean.absolute.w"]);
    const Values enormous = values_of("regress-loss", {"--outlier", "10000"});
    BOOST_TEST(enormous["spoilt.squared.w"] < 0);
    BOOST_TEST(enormous["spoilt.absolute.w"] == played()["clean.absolute.w"]);
}

BOOST_AUTO_TEST_CASE(the_coins_and_the_squared_loss_both_prefer_two_moderate_misses) {
    std::map<int, int> ways;
    for (unsigned tosses = 0; tosses < 16; ++tosses) {
        const auto heads = static_cast<int>(std::bitset<4>(tosses).count());
        ++ways[5 * heads - 5 * (4 - heads)];
    }
    BOOST_TEST((ways == std::map<int, int>{{-20, 1}, {-10, 4}, {0, 6}, {10, 4}, {20, 1}}));
    BOOST_TEST(ways[10] * ways[-10] * ways[0] == 96);
    BOOST_TEST(ways[0] * ways[0] * ways[20] == 36);
    BOOST_TEST(ways[10] * ways[10] * ways[-10] == 64);

    // One table gives both sets of residuals: 10, -10, 0 and 0, 0, 20.
    const TextFile file("cp,cp_new\n10,110\n30,90\n40,100\n");
    const auto loss = [&](const char* b, const char* w) {
        return values_of("regress-loss",
                         {"--train", file.path(), "--b", b, "--w", w})["line.loss"];
    };
    BOOST_TEST(loss("100", "0") == 200);
    BOOST_TEST(loss("120", "-1") == 400);
}

BOOST_AUTO_TEST_CASE(the_best_answer_so_far_is_the_grids) {
    BOOST_TEST(played()["grid.prediction"] == -196 + 2.7 * 400, tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(the_likeliest_line_has_the_least_squared_loss) {
    BOOST_TEST(played()["likeliest.b"] == played()["grid.b"]);
    BOOST_TEST(played()["likeliest.w"] == played()["grid.w"]);
    const double sigma = played()["grid.rmse"];
    const double derived = 10 * std::log(sigma * std::sqrt(2 * std::acos(-1.0))) +
                           played()["grid.loss"] / (2 * sigma * sigma);
    BOOST_TEST(played()["likeliest.score"] == derived, tolerance(1e-12));
}

BOOST_AUTO_TEST_CASE(the_best_line_is_under_the_ends_and_over_the_middle) {
    const regress::Sample train = regress::lecture_pairs().train;
    int over_minus_under = 0;
    for (std::size_t n = 0; n < train.size(); ++n) {
        const double y_hat = played()["grid.b"] + played()["grid.w"] * train.cp[n];
        if (train.cp[n] < 100 || train.cp[n] > 500) {
            BOOST_TEST(y_hat < train.cp_new[n]);
        } else {
            over_minus_under += y_hat > train.cp_new[n] ? 1 : -1;
        }
    }
    BOOST_TEST(over_minus_under > 0);
}

BOOST_AUTO_TEST_CASE(the_window_follows_other_data) {
    const TextFile file("cp,cp_new\n1000,25000\n2000,45000\n3000,65000\n5000,105000\n");
    const Values values = values_of("regress-loss", {"--train", file.path()});
    BOOST_TEST(values["grid.b"] == 5000, tolerance(1e-6));
    BOOST_TEST(values["grid.w"] == 20, tolerance(1e-6));
    BOOST_TEST(values["likeliest.w"] == 20, tolerance(1e-6));
    BOOST_TEST(values["clean.absolute.w"] == 20, tolerance(1e-6));
}

BOOST_AUTO_TEST_CASE(the_sliders_keep_their_axes_on_other_data) {
    const TextFile file("cp,cp_new\n10,20\n20,45\n30,55\n50,105\n");
    const regress::Finished finished = run("regress-loss", {"--train", file.path(), "--page"});
    BOOST_TEST(finished.status == 0, finished.err);
}

BOOST_AUTO_TEST_CASE(bad_input_is_refused) {
    const TextFile one_row("cp,cp_new\n10,20\n");
    check_refusal(run("regress-loss", {"--train", one_row.path()}), 1,
                  {one_row.path(), "too few rows"});
    check_refusal(run("regress-loss", {"--grid", "1"}), 2, {"--grid"});
    check_refusal(run("regress-loss", {"--grid", "1002"}), 2, {"--grid"});
    check_refusal(run("regress-loss", {"--outlier", "-1"}), 2, {"--outlier"});
}
