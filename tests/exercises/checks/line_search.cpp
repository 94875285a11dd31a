#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector line_search(const Matrix& x, const Vector& y, const Vector& start, std::size_t steps);

namespace {

void try_on(const Features& features, const Vector& y, const Vector& start, std::size_t steps) {
    // Each step goes this multiple of the way to the bottom, which is a fit of one parameter.
    const auto walk = [&](double multiple) {
        Vector theta = start;
        for (std::size_t step = 0; step < steps; ++step) {
            const Vector g = squared_loss_slope(features, y, theta).gradient;
            const Fit along = least_squares(feature("a", predict(features, g)),
                                            residuals(y, predict(features, theta)));
            theta += multiple * along.theta[0] * g;
        }
        return theta;
    };
    Trial trial("line_search");
    trial.given("x", features).given("y", y).given("start", start).given("steps", steps);
    trial.within(1e-5)
        .mistake(walk(-1), "The sign is flipped: that goes uphill.")
        .mistake(walk(2), "That is twice too far, and lands as high as it started.")
        .mistake(walk(0.5), "That goes only half of the way to the parabola's bottom.")
        .mistake(least_squares(features, y).theta,
                 "That is the bottom of the whole bowl. Take only the steps asked for.")
        .otherwise(steps == 1 ? "Find the gradient on paper, and then the loss along it as a "
                                "parabola in the length of the step."
                              : "One step is right. Each further step needs new residuals, a "
                                "new direction and a new length.")
        .expect(walk(1), [&] { return line_search(features.x, y, start, steps); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_step_then_level_ground_then_seeded_walks) {
    const Features line = polynomial("x", vector_of({0, 1, 2}), 1);
    for (const std::size_t steps : Rows{1, 2, 0}) {
        try_on(line, vector_of({2, -1, 1}), vector_of({0, 0}), steps);
    }
    try_on(line, vector_of({1, 3, 5}), vector_of({1, 2}), 2);
    try_on(ones(2), vector_of({1, 3}), vector_of({0}), 3);
    Generator generator(5);
    for (std::size_t degree = 1; degree < 5; ++degree) {
        const Features curve = polynomial("x", real_numbers(generator, 8, -1.5, 1.5), degree);
        const Vector y = real_numbers(generator, 8, -9, 9);
        try_on(curve, y, real_numbers(generator, degree + 1, -3, 3), degree + 2);
    }
}

// wrong: twice too far
// - theta += inner_prod
// + theta += 2 * inner_prod

// wrong: goes uphill
// - theta +=
// + theta -=

// wrong: division by zero
// - squares == 0
// + false
