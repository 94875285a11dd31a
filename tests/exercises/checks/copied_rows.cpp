#include <check.hpp>

using namespace regress;
using namespace regress::check;

double error_with_four();
double top_of_interval();
double error_with_eight();

BOOST_AUTO_TEST_CASE(four_rows_and_eight) {
    const auto error = [](const Rows& rows, double degrees_of_freedom) {
        const Vector x = pick(vector_of({-3, -1, 1, 3}), rows);
        const Vector y = pick(vector_of({5, 7, 11, 17}), rows);
        const Features line = polynomial("x", x, 1);
        const double loss = squared_loss(y, predict(line, least_squares(line, y).theta));
        return std::sqrt(loss / degrees_of_freedom) / norm_2(x);
    };
    const Rows four{0, 1, 2, 3};
    const Rows eight{0, 1, 2, 3, 0, 1, 2, 3};
    Trial("error_with_four")
        .mistake(error(four, 4), "That divides the loss by N. The fit has used up some rows.")
        .mistake(error(four, 3), "The bias uses up a degree of freedom too.")
        .otherwise("Find s from the residuals, and divide it by the length of u.")
        .expect_prediction(error(four, 2), error_with_four);
    Trial("top_of_interval")
        .mistake(2 + 1.96 * error(four, 2), "1.96 serves only when there are many rows.")
        .mistake(4.303 * error(four, 2), "That is how far it reaches. Add the slope.")
        .otherwise("Go t* standard errors up from the slope.")
        .expect_prediction(2 + 4.303 * error(four, 2), top_of_interval);
    Trial("error_with_eight")
        .mistake(error(four, 2), "That would be fair, but the formula cannot tell a copy.")
        .mistake(error(eight, 4), "The degrees of freedom more than double.")
        .otherwise("Work out the loss, N - 2 and the length of u again, over all eight rows.")
        .expect_prediction(error(eight, 6), error_with_eight);
}

// wrong: divides the loss by N
// - 4.0 / 2
// + 4.0 / 4

// wrong: many rows
// - 4.303
// + 1.96

// wrong: more than double
// - 8.0 / 6
// + 8.0 / 4
