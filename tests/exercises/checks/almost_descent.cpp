#include <check.hpp>

using namespace regress;
using namespace regress::check;

Line walk_down(const Vector& x, const Vector& y, Line line, double rate, double tolerance,
               std::size_t max_steps);

namespace {

void try_on(const Vector& x, const Vector& y, Line start, double rate, double tolerance,
            std::size_t max_steps) {
    const Landscape landscape = squared_loss_landscape(polynomial("x", x, 1), y);
    const Vector theta = vector_of({start.b, start.w});
    const Vector end =
        descend(landscape, theta, plain_steps(rate), {max_steps, tolerance}).end().theta;
    Trial trial("walk_down");
    trial.given("x", x).given("y", y).given("line", start).given("rate", rate);
    trial.given("tolerance", tolerance).given("max_steps", max_steps);
    if (max_steps == 1) {
        const Vector move = -rate * landscape(theta).gradient;
        const double b = start.b + move[0];
        const double late = -rate * landscape(vector_of({b, start.w})).gradient[1];
        const char* halved = "The weight moves half as far as its slope says it should.";
        trial.mistake(Line{b, start.w + move[1] / 2}, halved)
            .mistake(Line{b, start.w + late}, "The slope in w is measured after b has moved.")
            .mistake(Line{b, start.w + late / 2},
                     "The bias is right. The weight's move is wrong, for two separate reasons.")
            .mistake(Line{start.b + move[0] / 2, start.w + move[1] / 2},
                     "Both moves are half as long as they should be: r² has the slope 2r.");
    }
    trial
        .symptom(start, "It stopped at once, though the gradient is longer than the tolerance.")
        .otherwise(max_steps == 1 ? "Work out both slopes at the starting line on paper."
                                  : "One step is right, so look at when the loop stops. Test "
                                    "the gradient's length before each step.")
        .expect(Line{end[0], end[1]},
                [&] { return walk_down(x, y, start, rate, tolerance, max_steps); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_step_then_stopping_then_seeded_walks) {
    try_on(vector_of({1, 2}), vector_of({3, 5}), {0, 0}, 0.1, 0, 1);
    try_on(vector_of({-1}), vector_of({5}), {0, 0}, 0.1, 1, 1); // The slopes are -10 and 10.
    for (const double tolerance : {9.0, 11.0}) {                // The gradient's length is 10.
        try_on(vector_of({0.75}), vector_of({4}), {0, 0}, 0.1, tolerance, 5);
    }
    try_on(vector_of({1, 2}), vector_of({3, 5}), {2, 1}, 0.1, 0, 0);
    Generator generator(4);
    for (std::size_t count = 3; count < 12; ++count) {
        const Vector x = real_numbers(generator, count, -2, 2);
        try_on(x, real_numbers(generator, count, -9, 9), {1, -2}, 0.02, 0.5, 4 * count);
    }
}

// wrong: half as far
// - -2 * inner_prod
// + -inner_prod

// wrong: after b has moved
// - rate * in_w
// + rate * -2 * inner_prod(y - predict(line, x), x)

// wrong: stopped at once
// - std::hypot(in_b, in_w)
// + std::abs(in_b + in_w)
