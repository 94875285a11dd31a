#include "loops.hpp"

#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void try_loss(const Vector& y, const Vector& y_hat) {
    const Vector r = y - y_hat;
    const double loss = squared_loss(y, y_hat);
    const auto count = static_cast<double>(y.size());
    const char* unsquared = "The residuals are not squared, so those of opposite signs cancel.";
    const char* averaged = "That is a mean. The loss is the sum: do not divide.";
    Trial trial("squared_loss");
    trial.given("y", y).given("y_hat", y_hat);
    add_short_sums(trial, translated("example"), y.size(), [&](const Rows& rows) {
        return squared_loss(pick(y, rows), pick(y_hat, rows));
    });
    trial.mistake(sum(r), unsquared)
        .mistake(-sum(r), unsquared)
        .mistake(2 * sum(r), "That doubles each residual. To square it, multiply it by itself.")
        .mistake(norm_1(r), "That adds the residuals' sizes. Add their squares.")
        .mistake(sum(r) * sum(r), "That squares the sum. Square each residual, and then add.")
        .mistake(loss / count, averaged)
        .mistake(loss / count / 2, averaged)
        .mistake(loss / 2, "The book's loss has no factor of one half.")
        .mistake(std::sqrt(loss), "That is the root of the loss. Return the sum itself.")
        .mistake(r[0] * r[0], "Only the first example counts. Return after the loop has ended.")
        .mistake(squared_loss(y, -y_hat),
                 "The prediction is added to the target. A residual is their difference.")
        .mistake(inner_prod(y, y) - inner_prod(y_hat, y_hat),
                 "Subtract first, and then square.")
        .mistake(sum(y) - inner_prod(y_hat, y_hat),
                 "Only the prediction is squared. Square the whole residual.")
        .mistake(
            sum(r) - inner_prod(y, y_hat),
            "C++ multiplies before it subtracts. Put brackets round each `y[n] - y_hat[n]`.")
        .otherwise("For each example, subtract the prediction from the target, square that, "
                   "and add it to a total that starts at 0.")
        .expect(loss, [&] { return chapter2::squared_loss(y, y_hat); });
}

void try_rmse(const Vector& y, const Vector& y_hat) {
    const double loss = squared_loss(y, y_hat);
    const auto count = static_cast<double>(y.size());
    Trial("rmse")
        .given("y", y)
        .given("y_hat", y_hat)
        .mistake(loss / count, "That is the mean squared error. Its root is still to take.")
        .mistake(std::sqrt(loss), "The loss is not divided by the number of examples.")
        .mistake(lecture_error(y, y_hat), "Divide first, and take the root last.")
        .mistake(std::sqrt(loss / (count - 1)), "Divide by N, and not by N - 1.")
        .mistake(loss / std::sqrt(count),
                 "That is the loss over the root of N. Take the root of the whole quotient, "
                 "and do not square the loss again.")
        .mistake(mae(y, y_hat), "That is the mean of the residuals' sizes. Take one root, of "
                                "the mean of their squares.")
        .otherwise("Divide the squared loss by the number of examples, and take the root.")
        .expect(rmse(y, y_hat), [&] { return chapter2::rmse(y, y_hat); });
}

struct Tried {
    Vector pair;
    double loss;
};

using Place = std::vector<Tried>::const_iterator;

Vector best_of(Place from, Place to) {
    return std::min_element(from, to,
                            [](const Tried& a, const Tried& b) { return a.loss < b.loss; })
        ->pair;
}

// The mistakes that depend on the order of the pairs. The inner loop takes `inner` turns.
void add_bookkeeping(Trial& trial, const std::vector<Tried>& tried, std::ptrdiff_t inner) {
    const auto beats_first = [&](const Tried& line) { return line.loss < tried[0].loss; };
    if (std::none_of(tried.begin(), tried.end(), beats_first)) {
        return;
    }
    const auto last_fall = std::adjacent_find(
        tried.rbegin(), tried.rend(),
        [](const Tried& later, const Tried& earlier) { return later.loss < earlier.loss; });
    trial
        .mistake(std::find_if(tried.rbegin(), tried.rend(), beats_first)->pair,
                 "The lowest loss is never updated: that is the last line to beat the first "
                 "one. When a line wins, keep its loss too.")
        .mistake(std::find_if(tried.begin(), tried.end(), beats_first)->pair,
                 "The search stops at its first improvement. A later line may be better still.")
        .mistake(last_fall->pair, "Each line is compared with the one before it. Update the "
                                  "lowest loss only inside the `if`.")
        .mistake(best_of(tried.end() - inner, tried.end()),
                 "That is the best of the outer loop's last round alone. Set the lowest loss "
                 "once, before both loops.")
        .mistake(best_of(tried.begin(), tried.begin() + inner),
                 "That is the best of the outer loop's first round alone. Let both loops "
                 "finish, and start the inner one afresh each time.");
}

void try_grid(const Vector& x, const Vector& y, const Vector& biases, const Vector& weights) {
    const auto line = [&](std::size_t i, std::size_t j) {
        return Tried{vector_of({biases[i], weights[j]}),
                     squared_loss(y, predict(Line{biases[i], weights[j]}, x))};
    };
    // The pair with the least score. A search that never tries a pair scores it as infinite.
    const auto winner = [&](const std::function<double(std::size_t, std::size_t)>& score) {
        std::vector<Tried> scored;
        for (std::size_t i = 0; i < biases.size(); ++i) {
            for (std::size_t j = 0; j < weights.size(); ++j) {
                scored.push_back({line(i, j).pair, score(i, j)});
            }
        }
        return best_of(scored.begin(), scored.end());
    };
    const auto best_where = [&](const std::function<bool(std::size_t, std::size_t)>& is_tried) {
        return winner(
            [&](auto i, auto j) { return is_tried(i, j) ? line(i, j).loss : HUGE_VAL; });
    };
    const std::size_t rows = biases.size();
    const std::size_t columns = weights.size();
    std::vector<Tried> by_bias;
    std::vector<Tried> by_weight;
    for (std::size_t k = 0; k < rows * columns; ++k) {
        by_bias.push_back(line(k / columns, k % columns));
        by_weight.push_back(line(k % rows, k / rows));
    }
    const Vector best = best_of(by_bias.begin(), by_bias.end());
    const auto place_in = [](const Vector& v, double value) {
        return static_cast<double>(std::find(v.begin(), v.end(), value) - v.begin());
    };

    Trial trial("grid_search");
    trial.given("x", x).given("y", y).given("biases", biases).given("weights", weights);
    add_bookkeeping(trial, by_bias, static_cast<std::ptrdiff_t>(columns));
    add_bookkeeping(trial, by_weight, static_cast<std::ptrdiff_t>(rows));
    for (const auto& [bias, weight] : {std::pair{true, false}, {false, true}, {true, true}}) {
        const std::size_t lost_rows = bias ? 1 : 0;
        const std::size_t lost_columns = weight ? 1 : 0;
        trial
            .mistake(
                best_where([&](auto i, auto j) { return i >= lost_rows && j >= lost_columns; }),
                starts_late(translated("bias or the first weight")))
            .mistake(best_where([&](auto i, auto j) {
                         return i + lost_rows < rows && j + lost_columns < columns;
                     }),
                     "The last bias or the last weight is left out. Run each loop to the size "
                     "of its own list.");
    }
    const std::string none_won =
        smallest(y) > 1e5
            ? "No line ever won here, where the losses are huge. Start the lowest loss at "
              "`std::numeric_limits<double>::infinity()`."
            : "No line was ever kept as the best." +
                  to_check("Start the lowest loss at infinity: no loss is below 0, or below "
                           "`numeric_limits<double>::min()`. Keep a line if its loss is less, "
                           "in the variable that you return.");
    const std::string first_won =
        smallest(y) > 1e5 ? none_won
                          : "That is the first line tried, so no later one ever wins." +
                                to_check("The lowest loss must not start at 0, each line's own "
                                         "loss must, and `return` comes after both loops.");
    trial.mistake(vector_of({best[1], best[0]}), "The bias comes first, and then the weight.")
        .mistake(vector_of({place_in(biases, best[0]), place_in(weights, best[1])}),
                 "Those are the best pair's places in the lists. Return the bias and the "
                 "weight themselves.")
        .mistake(by_bias.back().pair,
                 "That is the last line tried, so every line wins: either the lowest loss is "
                 "never updated, or the best pair is set outside the `if`. When a line wins, "
                 "keep the pair and remember its loss.")
        .mistake(winner([&](auto i, auto j) { return -line(i, j).loss; }),
                 "That is the worst line. Keep the least loss.")
        .mistake(winner([&](auto i, auto j) {
                     return squared_loss(y, predict(Line{weights[j], biases[i]}, x));
                 }),
                 "Each pair is scored with its bias and weight swapped. Theta is the bias and "
                 "then the weight.")
        .mistake(best_where([](auto i, auto j) { return i == j; }),
                 "Each bias is tried only with the weight in the same place. Use two loops, "
                 "one inside the other, each with its own index.")
        .mistake(by_bias.front().pair, first_won)
        .mistake(Vector(2, 0.0), none_won)
        .mistake(Vector(), none_won)
        .otherwise("Print each pair with its loss, and the lowest loss so far. Does the "
                   "expected pair appear, and does it win?")
        .expect(best, [&] { return chapter2::grid_search(x, y, biases, weights); });
}

} // namespace

BOOST_AUTO_TEST_CASE(the_loss_and_then_the_rmse) {
    for (const auto attempt : {try_loss, try_rmse}) {
        attempt(vector_of({5, 1, 9, 8}), vector_of({2, 6, 2, 2}));
        Generator generator(2);
        for (std::size_t count = 2; count < 8; ++count) {
            const Vector y = real_numbers(generator, count, -9, 9);
            attempt(y, real_numbers(generator, count, -9, 9));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_search) {
    const Vector x = vector_of({1, 2, 3});
    const Vector y = vector_of({8, 11, 15});
    // In this order, each mistake of bookkeeping ends on a pair of its own.
    try_grid(x, y, vector_of({8, 7, 1, 4, 3, 2}), vector_of({6, 0, 3, 2, 1, -1}));
    // The best pair has the last weight, the first weight, the last bias, and the first bias.
    try_grid(x, y, vector_of({1, 5, 9}), vector_of({-1, 0, 1, 2, 3}));
    try_grid(x, y, vector_of({-9, 1, 5, 9}), vector_of({3, 4, 6}));
    try_grid(x, y, vector_of({-9, 0, 1, 5}), vector_of({1, 3, 4}));
    try_grid(x, y, vector_of({5, 9, 12}), vector_of({1, 3, 2, 6}));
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

// wrong: That is a mean
// - return loss;
// + return loss / y.size();

// wrong: lowest loss is never updated: that
// - least = loss;
// - Vector best;
// + Vector best = vector_of({biases[0], weights[0]});
// - std::numeric_limits<double>::infinity()
// + squared_loss(y, chapter1::predict(design, best))

// wrong: No line was ever kept as the best
// - std::numeric_limits<double>::infinity()
// + 0
// - Vector best;
// + Vector best(2, 0.0);

// wrong: That is the best of the outer loop's last round alone
// - for (const double w
// + least = 1e300; for (const double w

// wrong: Each line is compared with the one before it
// - least = loss;
// - best = theta;
// + best = theta; } { least = loss;

// wrong: Each pair is scored with its bias and weight swapped
// - theta = vector_of({b, w})
// + theta = vector_of({w, b})
// - best = theta
// + best = vector_of({b, w})

// wrong: That doubles each residual
// - residual * residual
// + residual * 2

// wrong: That is the root of the loss
// - return loss;
// + return std::sqrt(loss);

// wrong: Only the first example
// - residual * residual;
// + residual * residual; return loss;

// wrong: The prediction is added to the target
// - y[n] - y_hat[n]
// + y[n] + y_hat[n]

// wrong: Only the prediction is squared
// - residual * residual
// + y[n] - y_hat[n] * y_hat[n]

// wrong: over the root of N
// - sqrt(squared_loss(y, y_hat)
// + sqrt(std::pow(squared_loss(y, y_hat), 2)

// wrong: That is the mean of the residuals' sizes
// - std::sqrt(squared_loss(y, y_hat)
// + (norm_1(y - y_hat)

// wrong: The search stops at its first improvement
// - best = theta;
// + if (!best.empty()) { return theta; } best = theta;

// wrong: That is the best of the outer loop's first round alone
// - for (const double w
// + if (!best.empty()) { break; } for (const double w

// wrong: The last bias or the last weight is left out
// - if (loss < least
// + if (w != weights[weights.size() - 1] && loss < least

// wrong: No line ever won here, where the losses are huge
// - std::numeric_limits<double>::infinity()
// + 1e9

// wrong: That is the first line tried, so no later one ever wins
// - std::numeric_limits<double>::infinity()
// + 0
// - Vector best;
// + Vector best = vector_of({biases[0], weights[0]});

// wrong: Those are the best pair's places in the lists
// - best = theta
// + best = vector_of({1.0 * (std::find(biases.begin(), biases.end(), b) - biases.begin()),
// +  1.0 * (std::find(weights.begin(), weights.end(), w) - weights.begin())})

// wrong: Each bias is tried only with the weight in the same place
// - for (const double b : biases) {
// + for (std::size_t i = 0; i < biases.size(); ++i) { const double b = biases[i];
// - w : weights
// + w : {weights[i]}
