#include <check.hpp>

using namespace regress;
using namespace regress::check;

double miss_of_row_10();
double residual_after_nudge();
double sum_of_leverages();

BOOST_AUTO_TEST_CASE(three_numbers) {
    const Sample train = lecture_pairs().train;
    const Features x = polynomial("cp", train.cp, 1);
    const auto nudged_residual = [&](std::size_t n, double nudge) {
        Vector y = train.cp_new;
        y[n] += nudge;
        return y[n] - predict(x, least_squares(x, y).theta)[n];
    };
    const auto leverage = [&](std::size_t n) {
        return 1 - (nudged_residual(n, 1) - nudged_residual(n, 0));
    };
    const double r = nudged_residual(9, 0);
    const double h = leverage(9);
    Trial("miss_of_row_10")
        .within(0.01)
        .mistake(r * (1 - h), "That multiplies by 1 - h. Holding out enlarges a residual.")
        .mistake(r / h, "That divides by h, but the row leaves the part 1 - h showing.")
        .mistake(-r / (1 - h), "The sign is flipped: the row lies above the line.")
        .otherwise("The ordinary residual is what is left after the row has pulled the line.")
        .expect_prediction(r / (1 - h), miss_of_row_10);
    Trial("residual_after_nudge")
        .within(0.01)
        .mistake(r + 100,
                 "That keeps the line still, but it follows the target part of the way.")
        .mistake(r + 100 * h,
                 "100 h is how far the prediction moves. The residual gets the rest.")
        .mistake(100 * (1 - h), "That is the change. Add the residual that the row had before.")
        .otherwise("Find how far the target moves, and how far the prediction follows.")
        .expect_prediction(nudged_residual(9, 100), residual_after_nudge);
    double total = 0;
    for (std::size_t n = 0; n < train.size(); ++n) {
        total += leverage(n);
    }
    Trial("sum_of_leverages")
        .within(0.01)
        .mistake(1, "That would be so with one column. The bias has a column too.")
        .mistake(10 * h, "The other rows have less leverage than row 10.")
        .otherwise("Add up the squares in Q column by column, instead of row by row.")
        .expect_prediction(total, sum_of_leverages);
}

// wrong: multiplies by 1 - h
// - 161.7 / (1 - 0.618)
// + 161.7 * (1 - 0.618)

// wrong: keeps the line still
// - 100 * (1 - 0.618)
// + 100

// wrong: bias has a column
// - return 2;
// + return 1;
