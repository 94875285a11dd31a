#include <build.hpp>
#include <check.hpp>
#include <result.hpp>

using namespace regress;
using namespace regress::check;

namespace {

using Optimizer = Vector (*)(const Matrix&, const Vector&, Vector, double, std::size_t);

void try_gradient(const Features& x, const Vector& y, const Vector& theta) {
    const Vector g = squared_loss_slope(x, y, theta).gradient;
    const auto count = static_cast<double>(y.size());
    const std::size_t last = y.size() - 1;
    Trial("gradient")
        .given("x", x)
        .given("y", y)
        .given("theta", theta)
        .mistake(-g, "The sign is flipped. A residual is y minus its prediction, and the "
                     "formula has a minus in front.")
        .mistake(g / 2, "The factor 2 is missing: the slope of r² is 2r.")
        .mistake(-g / 2, "The factor -2 is missing.")
        .mistake(g / count, "That is the slope of the mean. Our loss is the sum.")
        .mistake(-2 * (y - predict(x, theta))[last] * row(x.x, last),
                 "Only the last example counts. Add each one's part to the slope, with +=.")
        .mistake(Vector(g.size(), g[0]), "Every slope is the bias's. Multiply by x(n, i).")
        .otherwise(
            "For slope i, multiply each residual by x(n, i), add up, and multiply by -2.")
        .expect(g, [&] { return chapter3::gradient(x.x, y, theta); });
}

// Ten steps of the reader's descent beside the right ones, on the map of the loss.
void draw_paths(Optimizer theirs, const StepRule& rule, const Features& x, const Vector& y,
                const Vector& start, double rate) {
    const Descent right = descend(squared_loss_landscape(x, y), start, rule, {10});
    Matrix path(11, 2);
    for (std::size_t steps = 0; steps < path.size1(); ++steps) {
        row(path, steps) = theirs(x.x, y, start, rate, steps);
    }
    draw(loss_map(column(x.x, 1), y, widened(range_of(right.parameter(0)), 1, 1),
                  widened(range_of(right.parameter(1)), 1, 1))
             .joined_points(right.parameter(0), right.parameter(1), Style{"right"}.dashed())
             .joined_points(column(path, 0), column(path, 1), {"yours", Ink::vermilion}));
}

void try_descent(bool adaptive, const Features& x, const Vector& y, const Vector& start,
                 double rate, std::size_t steps) {
    const Landscape landscape = squared_loss_landscape(x, y);
    const auto after = [&](const StepRule& rule, std::size_t count) {
        return descend(landscape, start, rule, {count}).end().theta;
    };
    const auto rule_at = adaptive ? adagrad_steps : plain_steps;
    const Optimizer theirs = adaptive ? chapter3::adagrad : chapter3::descend;
    const Vector first_move = after(rule_at(rate), 1) - start;

    Trial trial(adaptive ? "adagrad" : "descend");
    trial.given("x", x).given("y", y).given("theta", start).given("rate", rate);
    trial.given("steps", steps)
        .mistake(start, "Theta has not moved. Is the new theta the one that you return?")
        .mistake(after(rule_at(-rate), steps), "It climbs. Step against the gradient.")
        .mistake(after(rule_at(rate), steps + 1), "It takes one step too many.")
        .mistake(after(rule_at(1), steps), "The rate is not used.")
        .mistake(start + static_cast<double>(steps) * first_move,
                 adaptive
                     ? "Every step is as long as the first. Keep the sums from step to step, "
                       "add to them, and measure the gradient afresh."
                     : "Every step repeats the first. Measure the gradient at each step.");
    if (adaptive) {
        const StepRule no_root = [=](const Vector& g) -> Vector {
            return each(g, [=](double slope) { return -rate / slope; });
        };
        const StepRule one_sum = [=](const Vector& g) -> Vector {
            return -rate * g / norm_2(g);
        };
        trial.mistake(after(no_root, steps), "Divide by the root of the sum, not by the sum.")
            .mistake(after(one_sum, steps), "Each parameter needs a sum of its own.")
            .mistake(after(plain_steps(rate), steps), "That is plain descent: nothing divides.")
            .within(1e-6); // Room for the small number that many add under the root.
    }
    if (start.size() == 2) {
        trial.on_failure([&] { draw_paths(theirs, rule_at(rate), x, y, start, rate); });
    }
    trial.otherwise("Measure all the slopes before any parameter moves.")
        .expect(after(rule_at(rate), steps),
                [&] { return theirs(x.x, y, start, rate, steps); });
}

const Features line = polynomial("x", vector_of({-1, 1, 2}), 1);
const Features parabola = polynomial("x", vector_of({-1, 1, 2}), 2);
const Vector targets = vector_of({0, 1, 3});

} // namespace

BOOST_AUTO_TEST_CASE(the_gradient) {
    try_gradient(line, targets, vector_of({2, -1}));
    Generator generator(3);
    for (std::size_t degree = 0; degree <= 4; ++degree) {
        const Features x = polynomial("x", real_numbers(generator, 6, -2, 2), degree);
        const Vector y = real_numbers(generator, 6, -9, 9);
        try_gradient(x, y, real_numbers(generator, degree + 1, -2, 2));
    }
}

BOOST_AUTO_TEST_CASE(plain_descent_and_then_adagrad) {
    for (const bool adaptive : {false, true}) {
        for (const std::size_t steps : {1U, 2U, 0U, 20U}) {
            try_descent(adaptive, line, targets, vector_of({3, -1}), adaptive ? 0.5 : 0.05,
                        steps);
        }
        try_descent(adaptive, parabola, targets, vector_of({1, 2, 3}), 0.01, 20);
    }
}

// wrong: factor 2 is missing
// - -2 * r[n]
// + -r[n]

// wrong: Only the last example
// - g[i] +=
// + g[i] =

// wrong: It climbs
// - theta -= rate * gradient
// + theta += rate * gradient

// wrong: as long as the first
// - squares[i] +=
// + squares[i] =
