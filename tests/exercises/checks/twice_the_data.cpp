#include <check.hpp>

using namespace regress;
using namespace regress::check;

double weight_with_three();
double weight_with_six();
double matching_lambda();

BOOST_AUTO_TEST_CASE(three_examples_and_six) {
    const Rows three{0, 1, 2};
    const Rows six{0, 1, 2, 0, 1, 2};
    const auto weight = [](const Rows& rows, double lambda) {
        const Features features = polynomial("cp", pick(vector_of({10, 20, 30}), rows), 1);
        return least_squares(features, pick(vector_of({30, 70, 80}), rows), lambda).theta[1];
    };
    Trial("weight_with_three")
        .mistake(weight(three, 0), "That is the weight with no penalty.")
        .otherwise("Measure x and y from their averages, and add lambda to the denominator.")
        .expect_prediction(weight(three, 600), weight_with_three);
    Trial("weight_with_six")
        .mistake(weight(three, 600),
                 "Copies would change nothing without a penalty. But our loss is a sum, and "
                 "only one of its two parts has doubled.")
        .otherwise("Work out both sums again, over all six examples.")
        .expect_prediction(weight(six, 600), weight_with_six);
    Trial trial("matching_lambda");
    const double lambda = trial.run(matching_lambda);
    const double gap = weight(six, std::max(lambda, 0.0)) - weight(three, 600);
    trial.require(std::abs(gap) < 1e-7, "a lambda that gives the same weight", lambda,
                  gap > 0 ? "That price is too low to hold back twice the evidence."
                          : "That price is too high: it shrinks the weight further.");
}

// wrong: with no penalty
// - (200 + 600)
// + 200

// wrong: only one of its two parts
// - (400 + 600)
// + (400 + 1200)

// wrong: too low
// - 2 * 600
// + 300
