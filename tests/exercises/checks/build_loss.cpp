#include <build.hpp>
#include <check.hpp>

#include <map>

using namespace regress;
using namespace regress::check;

namespace {

void try_scores(const Vector& y, const Vector& y_hat, bool root) {
    const Vector r = y - y_hat;
    const double loss = squared_loss(y, y_hat);
    const auto count = static_cast<double>(y.size());
    Trial trial(root ? "rmse" : "squared_loss");
    trial.given("y", y).given("y_hat", y_hat);
    if (root) {
        trial
            .mistake(loss / count, "That is the mean squared error. Its root is still to take.")
            .mistake(std::sqrt(loss), "The loss is not divided by the number of examples.")
            .mistake(lecture_error(y, y_hat), "Divide first, and take the root last.")
            .mistake(std::sqrt(loss / (count - 1)), "Divide by N, and not by N - 1.")
            .expect(rmse(y, y_hat), [&] { return chapter2::rmse(y, y_hat); });
        return;
    }
    trial.mistake(sum(r), "The residuals are not squared, so those of opposite signs cancel.")
        .mistake(norm_1(r), "That adds the residuals' sizes. Add their squares.")
        .mistake(sum(r) * sum(r), "That squares the sum. Square each residual, and then add.")
        .mistake(loss / count, "That is the mean. The loss is the sum: do not divide.")
        .mistake(loss / 2, "The book's loss has no factor of one half.")
        .mistake(std::pow(r[r.size() - 1], 2), "Only the last residual counts. Add with +=.")
        .mistake(loss - r[0] * r[0], "The first example is left out. C++ counts from 0.")
        .mistake(inner_prod(y, y) - inner_prod(y_hat, y_hat),
                 "Subtract first, and then square.")
        .mistake(
            sum(r) - inner_prod(y, y_hat),
            "C++ multiplies before it subtracts. Put brackets round each `y[n] - y_hat[n]`.")
        .otherwise("For each example, subtract the prediction from the target, square that, "
                   "and add it to a total that starts at 0.")
        .expect(loss, [&] { return chapter2::squared_loss(y, y_hat); });
}

void try_grid(const Vector& x, const Vector& y, const Vector& biases, const Vector& weights) {
    std::map<double, Vector> by_loss;
    for (const double b : biases) {
        for (const double w : weights) {
            by_loss[squared_loss(y, predict(Line{b, w}, x))] = vector_of({b, w});
        }
    }
    const Vector best = by_loss.begin()->second;
    Trial("grid_search")
        .given("x", x)
        .given("y", y)
        .given("biases", biases)
        .given("weights", weights)
        .mistake(vector_of({best[1], best[0]}), "The bias comes first, and then the weight.")
        .mistake(vector_of({largest(biases), largest(weights)}),
                 "That is the last line tried. Keep a line only if its loss is less than the "
                 "least so far, and then remember its loss as well.")
        .mistake(by_loss.rbegin()->second, "That is the worst line. Keep the least loss.")
        .mistake(vector_of({biases[0], weights[0]}),
                 "That is the first line tried. Does the least loss start above every other?")
        .mistake(Vector(2, 0.0), "No line ever won. Start the least loss at infinity.")
        .mistake(Vector(), "No line ever won. Start the least loss at infinity.")
        .otherwise("Try every bias with every weight, the first and the last included.")
        .expect(best, [&] { return chapter2::grid_search(x, y, biases, weights); });
}

} // namespace

BOOST_AUTO_TEST_CASE(the_loss_and_then_the_rmse) {
    for (const bool root : {false, true}) {
        try_scores(vector_of({5, 1, 9}), vector_of({3, 4, 2}), root);
        Generator generator(2);
        for (std::size_t count = 2; count < 8; ++count) {
            const Vector y = real_numbers(generator, count, -9, 9);
            try_scores(y, real_numbers(generator, count, -9, 9), root);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_search) {
    const Vector x = vector_of({1, 2, 3});
    try_grid(x, vector_of({8, 11, 15}), vector_of({1, 5, 9}), vector_of({2, 3, 4, 6}));
    try_grid(x, vector_of({1e6, 3e6, 2e6}), vector_of({1, 1e6, 3e6}), vector_of({1, 5e5, 1e6}));
    Generator generator(2);
    for (int round = 0; round < 12; ++round) {
        try_grid(x, real_numbers(generator, 3, -9, 9), evenly_spaced(-3, 3, 4),
                 evenly_spaced(-1, 1, 3));
    }
}

// wrong: not squared
// - residual * residual
// + residual

// wrong: take the root last
// - std::sqrt(squared_loss(y, y_hat) /
// + (std::sqrt(squared_loss(y, y_hat)) /

// wrong: remember its loss
// - least = loss;

// wrong: kept in an `int`
// - double loss = 0
// + int loss = 0

// wrong: copies of
// - best = theta
// + best = Vector(static_cast<std::size_t>(b), w)

// wrong: kept in a `float`
// - double loss = 0
// + float loss = 0

// wrong: Put brackets
// - residual * residual
// + y[n] - y_hat[n] * y[n] - y_hat[n]
