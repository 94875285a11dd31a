#include <check.hpp>

using namespace regress;
using namespace regress::check;

double best_shared_slope();
double pidgey_bias();

BOOST_AUTO_TEST_CASE(the_slope_and_a_bias) {
    const Features is = indicators({"P", "P", "W", "W"}, {"P", "W"});
    const Features cp = feature("cp", vector_of({10, 20, 10, 40}));
    const Vector y = vector_of({30, 50, 15, 45});
    const Vector parallel = least_squares(is | cp, y).theta;
    const Vector separate = least_squares(is | products(is, cp), y).theta;
    Trial("best_shared_slope")
        .mistake((separate[2] + separate[3]) / 2,
                 "That gives both species an equal say. Whose residuals grow faster as the "
                 "slope moves away from their own?")
        .mistake((separate[2] + 3 * separate[3]) / 4,
                 "The Weedles do count for more, but remember that residuals are squared.")
        .mistake(least_squares(ones(4) | cp, y).theta[1],
                 "That is the slope of one line for everyone. Give each species its own bias.")
        .otherwise(
            "Put each line through its species' average, and write the loss in terms of w.")
        .expect_prediction(parallel[2], best_shared_slope);
    Trial("pidgey_bias")
        .mistake(separate[0], "That bias goes with the Pidgeys' own slope, not the shared one.")
        .mistake(parallel[1], "That is the Weedles' bias.")
        .otherwise("The Pidgeys' line has the shared slope, and passes through their average.")
        .expect_prediction(parallel[0], pidgey_bias);
}

// wrong: an equal say
// - (50.0 * 2 + 450.0 * 1) / (50 + 450)
// + 1.5

// wrong: Pidgeys' own slope
// - best_shared_slope() * 15
// + 2 * 15
