#include <check.hpp>

using namespace regress;
using namespace regress::check;

double rmse_of_the_mean();
double rmse_of_persistence();
double weight_of_now();

BOOST_AUTO_TEST_CASE(half_a_day_ahead) {
    const Vector now = vector_of({20, 80, 140, 80});
    const Vector next = pick(now, {1, 2, 3, 0});
    const Vector y = pick(now, {2, 3, 0, 1});
    const Vector level(4, mean(y));
    const Vector theta = least_squares(polynomial("now", now, 1), y).theta;
    Trial("rmse_of_the_mean")
        .mistake(mae(y, level), "That is the mean absolute error. Square the residuals.")
        .mistake(norm_inf(y - level),
                 "That is the largest miss. The exact forecasts count too.")
        .mistake(squared_loss(y, level) / 4, "That is the mean squared error. Take its root.")
        .otherwise("Square one day's four residuals, average them, and take the root.")
        .expect_prediction(rmse(y, level), rmse_of_the_mean);
    Trial("rmse_of_persistence")
        .mistake(rmse(next, now),
                 "That is the RMSE one reading ahead, or else the mean absolute "
                 "error. We want the RMSE two readings ahead.")
        .mistake(norm_inf(y - now), "That is the largest miss. The exact forecasts count too.")
        .otherwise("Set each of one day's readings against the one two places later.")
        .expect_prediction(rmse(y, now), rmse_of_persistence);
    Trial("weight_of_now")
        .mistake(1, "That is persistence. Is a high reading followed by a high target?")
        .mistake(theta[0], "That is the bias. Give the weight.")
        .otherwise("Draw the four pairs of a reading and its target.")
        .expect_prediction(theta[1], weight_of_now);
}

// wrong: largest miss
// - 60 * 60 / 4
// + 60 * 60 / 2

// wrong: one reading ahead
// - 2.0 * 120 * 120
// + 4.0 * 60 * 60

// wrong: That is persistence
// - return -1
// + return 1
