#include "loops.hpp"

#include <build.hpp>
#include <check.hpp>
#include <result.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void try_gradient(const Features& x, const Vector& y, const Vector& theta) {
    const Vector y_hat = predict(x, theta);
    const Vector r = y - y_hat;
    const auto with = [&](const Vector& v) { return Vector(-2 * transposed_times(x.x, v)); };
    const Vector g = with(r);
    const auto count = static_cast<double>(y.size());
    const char* averaged =
        "That divides by the number of examples. Our loss is a sum, and so is its slope.";
    const char* brackets =
        "Only part of the residual is multiplied. Put `y[n] - y_hat[n]` in brackets.";
    Trial trial("gradient");
    trial.given("x", x).given("y", y).given("theta", theta);
    add_short_sums(trial, translated("example"), y.size(), [&](const Rows& rows) {
        return squared_loss_slope(pick(x, rows), pick(y, rows), theta).gradient;
    });
    add_missed_ends(trial, translated("parameter"), g, 0 * g);
    if (y.size() == theta.size()) {
        trial
            .mistake(-2 * times(x.x, r),
                     "The indices of x are swapped. Slope i goes down column i, with x(n, i).")
            .mistake(-2 * element_prod(r, column_sums(x.x)),
                     "The residual is indexed by the parameter. x(n, i) goes with residual n.");
    }
    if (y.size() > theta.size()) {
        const Rows some = row_numbers(theta.size());
        trial.mistake(squared_loss_slope(pick(x, some), pick(y, some), theta).gradient,
                      "The sum stops after as many examples as there are parameters. The "
                      "examples number x.size1().");
    }
    trial
        .mistake(-g, "The sign is flipped. A residual is y minus its prediction, and the "
                     "formula has a minus in front.")
        .mistake(g / 2, "The factor 2 is missing: the slope of r² is 2r.")
        .mistake(-g / 2, "The factor -2 is missing.")
        .mistake(g / count, averaged)
        .mistake(g / count / 2, averaged)
        .mistake(running_sums(g),
                 "Each slope includes the one before. Start each parameter's sum at 0.")
        .mistake(Vector(g.size(), g[0]), "Every slope is the bias's. Multiply by x(n, i).")
        .mistake(g[0] * theta,
                 "The residuals are multiplied by the parameter. Multiply by x(n, i).")
        .mistake(with(element_prod(r, r)),
                 "The residuals are squared. The loss has r², but its slope has r.")
        .mistake(with(y),
                 "That uses the targets where the residuals belong. Subtract the predictions.")
        .mistake(with(y_hat), "That uses the predictions where the residuals belong. Subtract "
                              "them from the targets.")
        .mistake(Vector(g.size(), -2 * sum(y)) + with(y_hat) / 2, brackets)
        .mistake(Vector(g.size(), -2 * sum(y)) - with(y_hat), brackets)
        .mistake(with(y) + 2 * element_prod(theta, column_sums(element_prod(x.x, x.x))),
                 "Each slope's residuals come from its own column alone. A prediction uses all "
                 "the columns.")
        .otherwise(
            "For slope i, multiply each residual by x(n, i), add up, and multiply by -2.")
        .expect(g, [&] { return chapter3::gradient(x.x, y, theta); });
}

// What divides the move of parameter i. `slopes` has a row for each step, the present one last.
using Divisor = double (*)(const Matrix& slopes, std::size_t i);

double one(const Matrix& /*slopes*/, std::size_t /*i*/) {
    return 1;
}

double root_of_squares(const Matrix& slopes, std::size_t i) {
    return norm_2(column(slopes, i));
}

double latest(const Matrix& slopes, std::size_t i) {
    return slopes(slopes.size1() - 1, i);
}

enum class Measured { each_step, once, after_each_parameter };

struct Walk {
    Features x;
    Vector y;
    Vector start;
    double rate;
    std::size_t steps;

    [[nodiscard]] Vector end(Divisor divisor, Measured measured = Measured::each_step) const {
        Vector theta = start;
        Matrix slopes(0, theta.size());
        for (std::size_t t = 0; t < steps; ++t) {
            slopes.resize(t + 1, theta.size());
            row(slopes, t) = slopes_at(measured == Measured::once ? start : theta);
            for (std::size_t i = 0; i < theta.size(); ++i) {
                if (measured == Measured::after_each_parameter) {
                    slopes(t, i) = slopes_at(theta)[i];
                }
                theta[i] -= rate * slopes(t, i) / divisor(slopes, i);
            }
        }
        return theta;
    }

    [[nodiscard]] Vector slopes_at(const Vector& theta) const {
        return squared_loss_slope(x, y, theta).gradient;
    }

    [[nodiscard]] Walk with(double other_rate, std::size_t other_steps) const {
        return {x, y, start, other_rate, other_steps};
    }
};

void add_adagrad_mistakes(Trial& trial, const Walk& walk) {
    const char* shared =
        "The parameters share one sum of squares. Each needs a sum of its own.";
    const char* unsquared = "The slopes are added without being squared.";
    const char* sizes =
        "That divides by the sum of the slopes. Square each, add, and take the root last.";
    const char* no_root = "Divide by the root of the sum, not by the sum.";
    const std::vector<std::pair<Divisor, const char*>> mistakes{
        {one, "That is plain descent: nothing divides."},
        {[](auto& s, auto i) { return std::pow(root_of_squares(s, i), 2); }, no_root},
        {[](auto& s, auto i) { return 1 / root_of_squares(s, i); },
         "That multiplies by the root of the sum. Divide by it."},
        {[](auto& s, auto i) { return std::abs(latest(s, i)); },
         "Every step is as long as the first, so the sums forget the earlier slopes. Make them "
         "before the loop, and add to them with +=."},
        {[](auto& s, auto) -> double { return norm_frobenius(s); }, shared},
        {[](auto& s, auto) -> double { return norm_2(row(s, s.size1() - 1)); }, shared},
        {[](auto& s, auto i) { // One sum, which has not yet reached the later parameters.
             const double ahead =
                 norm_2(subrange(Vector(row(s, s.size1() - 1)), i + 1, s.size2()));
             return std::sqrt(std::pow(norm_frobenius(s), 2) - ahead * ahead);
         },
         shared},
        {[](auto& s, auto i) { return std::sqrt(sum(column(s, i))); }, unsquared},
        {[](auto& s, auto i) { return std::sqrt(norm_1(column(s, i))); }, unsquared},
        {[](auto& s, auto i) -> double { return norm_1(column(s, i)); }, sizes},
        {[](auto& s, auto i) { return std::abs(sum(column(s, i))); }, sizes},
        {[](auto& s, auto i) {
             return root_of_squares(s, i) / std::sqrt(static_cast<double>(s.size1()));
         },
         "That divides by the root of the mean square. AdaGrad uses the sum."},
        {[](auto& s, auto i) { return std::hypot(1, root_of_squares(s, i)); },
         "The sums of squares start at 1. Start them at 0."},
        {[](auto& s, auto i) { return root_of_squares(s, i) * latest(s, i); },
         "The move has lost its slope. It is the rate times the slope, over the root."}};
    for (const auto& [divisor, diagnosis] : mistakes) {
        trial.mistake(walk.end(divisor), diagnosis);
    }
    trial
        .within(1e-6) // Room for the small number that many add under the root.
        .if_nan("Add this step's squared slope to the sum before you divide by its root. Until "
                "then the sum is 0. A sum of slopes that are not squared may also be negative, "
                "and have no root.");
}

using Optimizer = Vector (*)(const Matrix&, const Vector&, Vector, double, std::size_t);

// Ten steps of the reader's descent beside the right ones, on the map of the loss.
void draw_paths(Optimizer theirs, Divisor divisor, const Walk& walk) {
    Matrix right(11, 2);
    Matrix path(11, 2);
    for (std::size_t steps = 0; steps < path.size1(); ++steps) {
        row(right, steps) = walk.with(walk.rate, steps).end(divisor);
        row(path, steps) = theirs(walk.x.x, walk.y, walk.start, walk.rate, steps);
    }
    draw(loss_map(column(walk.x.x, 1), walk.y, widened(range_of(column(right, 0)), 1, 1),
                  widened(range_of(column(right, 1)), 1, 1))
             .joined_points(column(right, 0), column(right, 1),
                            Style{translated("right")}.dashed())
             .joined_points(column(path, 0), column(path, 1), {"yours", Ink::vermilion}));
}

void try_descent(bool adaptive, const Walk& walk) {
    const Optimizer theirs = adaptive ? chapter3::adagrad : chapter3::descend;
    const Divisor divisor = adaptive ? root_of_squares : one;
    const double rate = walk.rate;
    const std::size_t steps = walk.steps;
    const auto after = [&](double other_rate, std::size_t other_steps) {
        return walk.with(other_rate, other_steps).end(divisor);
    };
    Trial trial(adaptive ? "adagrad" : "descend");
    trial.given("x", walk.x)
        .given("y", walk.y)
        .given("theta", walk.start)
        .given("rate", rate)
        .given("steps", steps);
    if (adaptive) {
        add_adagrad_mistakes(trial, walk);
    } else {
        for (const double factor : {-rate, rate}) {
            Vector theta = walk.start;
            for (std::size_t t = 0; t < steps; ++t) {
                theta = factor * walk.slopes_at(theta);
            }
            trial.mistake(theta, "The move replaces theta. Subtract it from theta, with -=.");
        }
        trial.mistake(after(rate / static_cast<double>(walk.y.size()), steps),
                      "The move is divided by the number of examples. It is just the rate "
                      "times the gradient.");
    }
    if (steps > 0) {
        trial.mistake(after(rate, steps - 1), "It takes one step too few.")
            .mistake(after(rate, 1),
                     "It gets no further than the first step. Start each step from where the "
                     "last one ended, and return after the loop.");
    }
    if (walk.start.size() == 2) {
        trial.on_failure([&] { draw_paths(theirs, divisor, walk); });
    }
    trial
        .mistake(walk.start,
                 "Theta has not moved." + to_check("Is the new theta the one that you return?"))
        .mistake(after(-rate, steps), "It climbs. Step against the gradient.")
        .mistake(after(rate, steps + 1), "It takes one step too many.")
        .mistake(after(1, steps),
                 "The rate has no effect. It should multiply each move, and nothing else.")
        .mistake(walk.end(divisor, Measured::once),
                 "Every step uses the gradient at the start. Measure it again at each step.")
        .mistake(walk.end(divisor, Measured::after_each_parameter),
                 "A slope is measured after another parameter has moved. Take the whole "
                 "gradient first, and then move them all.")
        .otherwise(
            "Print theta and the gradient at each step, and work out the first step on paper.")
        .expect(walk.end(divisor),
                [&] { return theirs(walk.x.x, walk.y, walk.start, rate, steps); });
}

const Features line = polynomial("x", vector_of({-1, 1, 2}), 1);
const Features parabola = polynomial("x", vector_of({-1, 1, 2}), 2);
const Vector targets = vector_of({1, 2, 4});

} // namespace

// The first is square, so that swapped indices give an answer to recognise, and not a crash.
BOOST_AUTO_TEST_CASE(the_gradient) {
    try_gradient(parabola, targets, vector_of({2, -3, 4}));
    Generator generator(3);
    for (const std::size_t degree : {2U, 1U, 0U, 4U}) {
        const Features x = polynomial("x", real_numbers(generator, 6, -2, 2), degree);
        const Vector y = real_numbers(generator, 6, -9, 9);
        try_gradient(x, y, real_numbers(generator, degree + 1, -2, 2));
    }
}

// Three steps are the fewest that tell the mistakes apart.
BOOST_AUTO_TEST_CASE(plain_descent_and_then_adagrad) {
    for (const bool adaptive : {false, true}) {
        for (const std::size_t steps : {3U, 1U, 0U, 20U}) {
            try_descent(adaptive,
                        {line, targets, vector_of({4, 2}), adaptive ? 0.5 : 0.05, steps});
        }
        try_descent(adaptive, {parabola, targets, vector_of({-1, 2, -3}), 0.01, 20});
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

// wrong: That divides by the number of examples
// - r[n] * x(n, i)
// + r[n] * x(n, i) / x.size1()

// wrong: Each slope includes the one before
// - for (std::size_t n = 0;
// + if (i) g[i] = g[i - 1]; for (std::size_t n = 0;

// wrong: The residuals are squared
// - -2 * r[n]
// + -2 * r[n] * r[n]

// wrong: It takes one step too few
// - step = 0
// + step = 1

// wrong: Every step uses the gradient at the start
// - for (std::size_t step = 0
// + const Vector g = gradient(x, y, theta); for (std::size_t step = 0
// - rate * gradient(x, y, theta)
// + rate * g

// wrong: The rate has no effect
// - rate * gradient(x
// + gradient(x

// wrong: A slope is measured after another parameter has moved
// - theta -= rate * gradient(x, y, theta);
// + for (std::size_t i = 0; i < theta.size(); ++i) theta[i] -= rate * gradient(x, y,
// +  theta)[i];

// wrong: The parameters share one sum of squares
// - squares[i] +=
// + squares[0] +=
// - sqrt(squares[i])
// + sqrt(squares[0])

// wrong: The slopes are added without being squared
// - += slopes[i] * slopes[i]
// + += slopes[i]

// wrong: before you divide by its root
// - squares[i] += slopes[i] * slopes[i];
// - std::sqrt(squares[i]);
// + std::sqrt(squares[i]); squares[i] += slopes[i] * slopes[i];

// wrong: That divides by the root of the mean square
// - sqrt(squares[i])
// + sqrt(squares[i] / (t + 1))

// wrong: The indices of x are swapped
// - x(n, i)
// + x(i, n)

// wrong: The residual is indexed by the parameter
// - r[n]
// + r[i]

// wrong: The sum stops after as many examples as there are parameters
// - n < x.size1()
// + n < x.size2()

// wrong: The residuals are multiplied by the parameter
// - * x(n, i)
// + * theta[i]

// wrong: That uses the targets where the residuals belong
// - r[n]
// + y[n]

// wrong: That uses the predictions where the residuals belong
// - y - chapter1
// + chapter1

// wrong: Only part of the residual is multiplied
// - -2 * r[n]
// + -2 * y[n] - (y[n] - r[n])

// wrong: Each slope's residuals come from its own column alone
// - r[n]
// + (y[n] - theta[i] * x(n, i))

// wrong: The first parameter is left out
// - i = 0; i < x.size2()
// + i = 1; i < x.size2()

// wrong: The move replaces theta
// - theta -= rate * gradient
// + theta = -rate * gradient

// wrong: The move is divided by the number of examples
// - rate * gradient(x
// + rate / y.size() * gradient(x

// wrong: It gets no further than the first step
// - theta -= rate * gradient
// + return theta - rate * gradient

// wrong: That multiplies by the root of the sum
// - / std::sqrt
// + * std::sqrt

// wrong: That divides by the sum of the slopes
// - std::sqrt(squares[i])
// + squares[i]
// - slopes[i] * slopes[i]
// + std::abs(slopes[i])

// wrong: The sums of squares start at 1
// - squares(theta.size(), 0.0)
// + squares(theta.size(), 1.0)

// wrong: The move has lost its slope
// - rate * slopes[i]
// + rate
