#include <check.hpp>

using namespace regress;
using namespace regress::check;

double sum_after_lift();
double change_in_loss();
double best_bias();

BOOST_AUTO_TEST_CASE(three_numbers) {
    const Sample train = lecture_pairs().train;
    const auto misses = [&](double b) {
        return residuals(train.cp_new, predict(Line{b, 2.5}, train.cp));
    };
    const auto loss = [&](double b) { return inner_prod(misses(b), misses(b)); };
    const char* lowers = "Lifting the line lowers each residual: observed minus predicted.";
    Trial("sum_after_lift")
        .mistake(sum(misses(-180)), lowers)
        .mistake(sum(misses(-160)) - 20, "All ten residuals change, and not just one.")
        .otherwise("Find what happens to one residual, and remember that there are ten.")
        .expect_prediction(sum(misses(-140)), sum_after_lift);

    const double change = loss(-140) - loss(-160);
    const double squares = 10 * 20 * 20;
    Trial("change_in_loss")
        .mistake(-change, "The sign is flipped: take the new loss minus the old.")
        .mistake(loss(-180) - loss(-160), lowers)
        .mistake(squares, "(r - 20)² is not r² + 20². The middle term is missing.")
        .mistake(change - squares, "Each (r - 20)² also has a term 20², which is missing.")
        .mistake(change - squares + 20 * 20, "The term 20² comes once for each example.")
        .mistake((change + squares) / 2, "The middle term of (r - 20)² has a factor 2.")
        .mistake(loss(-140), "That is the new loss. By how much does it differ from the old?")
        .otherwise("Multiply out (r - 20)², take away r², and add up over the ten examples.")
        .expect_prediction(change, change_in_loss);

    const double lift = least_squares(ones(train.size()), misses(-160)).theta[0];
    Trial("best_bias")
        .mistake(lift, "That is the best lift. Add it to the old bias.")
        .mistake(-160 - lift, "The residuals are positive on average, so the line is too low.")
        .otherwise("Write the change in the loss for any lift d, and find where it is lowest.")
        .expect_prediction(-160 + lift, best_bias);
}

// wrong: lowers each residual
// - 141 - 10 * 20
// + 141 + 10 * 20

// wrong: middle term
// - 10 * 20 * 20 - 2 * 20 * 141
// + 10 * 20 * 20

// wrong: Add it to the old bias
// - -160 + 141.0
// + 141.0
