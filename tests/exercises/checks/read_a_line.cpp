#include <check.hpp>

using namespace regress;
using namespace regress::check;

double prediction_at_400();
double residual_at_208();

BOOST_AUTO_TEST_CASE(both_numbers) {
    const Line line{-100, 2.5};
    Trial("prediction_at_400")
        .mistake(line.w * 400, "That is the weight times the input. The bias is missing.")
        .mistake(line.w + line.b * 400, "The bias and the weight have changed places.")
        .otherwise("Work out b + w * x with x = 400, and return that number.")
        .expect_prediction(line(400), prediction_at_400);
    Trial("residual_at_208")
        .mistake(line(208) - 226,
                 "The sign is flipped: a residual is observed minus predicted.")
        .mistake(line(208), "That is the prediction. The residual is by how much it misses.")
        .mistake(226 - 208, "That compares CP after with CP before. Compare it with the line.")
        .otherwise("Find the line's prediction at CP 208, and subtract it from what happened.")
        .expect_prediction(226 - line(208), residual_at_208);
}

// wrong: bias is missing
// - -100 + 2.5 * 400
// + 2.5 * 400

// wrong: sign is flipped
// - 226 - (-100 + 2.5 * 208)
// + (-100 + 2.5 * 208) - 226
