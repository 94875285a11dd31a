#include <check.hpp>

using namespace regress;
using namespace regress::check;

double after_three_steps();
double at_the_limit();
double after_adagrad();

BOOST_AUTO_TEST_CASE(three_weights) {
    const Sample train = lecture_pairs().train;
    const Features cp = feature("cp", train.cp);
    const Vector above_bias = train.cp_new + Vector(train.size(), 120.0);
    const auto after = [&](const StepRule& rule, std::size_t steps) {
        const Landscape in_w = squared_loss_landscape(cp, above_bias);
        return descend(in_w, vector_of({-4}), rule, {steps}).end().theta[0];
    };
    const double best = least_squares(cp, above_bias).theta[0];
    const char* distance = "That is the distance from the best weight. Add the best weight.";

    const double third = after(plain_steps(1e-6), 3);
    Trial("after_three_steps")
        .within(0.004)
        .mistake(after(plain_steps(0.5e-6), 3), "A factor of 2 is lost: it is 1 - 2ηS.")
        .mistake(third - best, distance)
        .mistake(2 * best - third,
                 "That is the wrong side of the valley. Each step crosses it.")
        .mistake(after(plain_steps(1e-6), 1), "That is where the first step lands.")
        .otherwise("Multiply the distance from the best weight by 1 - 2ηS, once for each step.")
        .expect_prediction(third, after_three_steps);

    const double last = after(plain_steps(largest_stable_rate(cp)), 101);
    Trial("at_the_limit")
        .within(0.004)
        .mistake(best, "At this rate the distance never shrinks. Work out the factor.")
        .mistake(-4, "That is where an even number of steps ends.")
        .mistake(last - best, distance)
        .otherwise("Put η = 1/S into 1 - 2ηS, and follow the first two steps.")
        .expect_prediction(last, at_the_limit);

    Trial("after_adagrad")
        .within(0.004)
        .mistake(after(adagrad_steps(-3), 1),
                 "That is uphill. The best weight is to the right.")
        .otherwise("At the first step, the sum under the root has only one term.")
        .expect_prediction(after(adagrad_steps(3), 1), after_adagrad);
}

// wrong: factor of 2
// - 2 * 1e-6
// + 1e-6

// wrong: never shrinks
// - best - (start - best)
// + best

// wrong: uphill
// - start + 3
// + start - 3
