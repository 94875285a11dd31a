#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector measure_slopes(const std::function<double(const Vector&)>& loss, const Vector& theta,
                      double h);

namespace {

double cubed_sum(const Vector& theta) {
    return std::pow(sum(theta), 3);
}

void try_on(const Vector& theta, double h) {
    const double s = sum(theta);
    const Vector nudges = each(theta, [&](double t) { return h * std::max(std::abs(t), 1.0); });
    // The slope of s³ between s - d and s + d, multiplied out.
    const auto across = [&](double d) { return 3 * s * s + d * d; };
    const Vector right = each(nudges, across);
    double drifted = s;
    const Vector left_over = each(nudges, [&](double d) {
        const double slope = 3 * drifted * drifted + d * d;
        drifted -= d;
        return slope;
    });
    const char* one_way = "That nudges one way only. Compare a nudge up with a nudge down.";
    Trial("measure_slopes")
        .given("loss", "the cube of the sum of the parameters")
        .given("theta", theta)
        .given("h", h)
        .mistake(-right, "The sign is flipped: take the loss above minus the loss below.")
        .mistake(2 * right, "That is twice the slope. The two places are two nudges apart.")
        .mistake(right + 3 * s * nudges, one_way)
        .mistake(right - 3 * s * nudges, one_way)
        .mistake(left_over, "One parameter's nudge is left over when the next is measured.")
        .mistake(Vector(theta.size(), across(h)),
                 "Every nudge is h. It should grow with the parameter's absolute value.")
        .otherwise("Find the two places for one parameter on paper, and the loss at each. A "
                   "nudge is never smaller than h.")
        .expect(right, [&] { return measure_slopes(cubed_sum, theta, h); });
}

} // namespace

BOOST_AUTO_TEST_CASE(a_cubic_then_the_squared_loss) {
    try_on(vector_of({1}), 0.5);
    try_on(vector_of({1, 1}), 0.5);
    try_on(vector_of({4, -6, 0}), 0.5);
    try_on(vector_of({1e15}), 0.001);
    Generator generator(2);
    for (std::size_t degree = 1; degree < 5; ++degree) {
        const Features features = polynomial("x", real_numbers(generator, 6, -2, 2), degree);
        const Vector y = real_numbers(generator, 6, -9, 9);
        const Vector theta = real_numbers(generator, degree + 1, -3, 3);
        const auto loss = [&](const Vector& t) {
            return squared_loss(y, predict(features, t));
        };
        Trial("measure_slopes")
            .given("loss", "the squared loss of a linear model")
            .given("theta", theta)
            .given("h", 0.001)
            .otherwise("Element i must come from calling `loss` with only parameter i nudged.")
            .expect(squared_loss_slope(features, y, theta).gradient,
                    [&] { return measure_slopes(loss, theta, 0.001); });
    }
}

// wrong: two nudges apart
// - (2 * nudge)
// + nudge

// wrong: one way only
// - loss(down)) / (2 * nudge)
// + loss(theta)) / nudge

// wrong: Every nudge is h
// - h * std::max(std::abs(theta[i]), 1.0)
// + h
