#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector stop_early(const Features& train, const Vector& train_y, const Features& held,
                  const Vector& held_y, double rate, std::size_t steps);

namespace {

void try_on(const Features& train, const Vector& train_y, const Features& held,
            const Vector& held_y, double rate, std::size_t steps) {
    std::vector<Vector> path{Vector(train.terms.size(), 0.0)};
    while (path.size() <= steps) {
        const Vector at = path.back();
        path.emplace_back(at - rate * squared_loss_slope(train, train_y, at).gradient);
    }
    const auto better = [&](const Vector& a, const Vector& b) {
        return squared_loss(held_y, predict(held, a)) < squared_loss(held_y, predict(held, b));
    };
    const auto rise = std::adjacent_find(
        path.begin(), path.end(),
        [&](const Vector& here, const Vector& next) { return !better(next, here); });
    Trial("stop_early")
        .given("train", train)
        .given("train_y", train_y)
        .given("held", held)
        .given("held_y", held_y)
        .given("rate", rate)
        .given("steps", steps)
        .mistake(*std::min_element(path.rbegin(), path.rend(), better),
                 "That ties with an earlier place. Take the earliest.")
        .mistake(path.back(), "That is the end of the descent, but an earlier place did better "
                              "on the held-out examples.")
        .mistake(rise == path.end() ? path.back() : *rise,
                 "That is where the held-out loss first rose. It falls lower later on.")
        .mistake(*std::min_element(path.begin() + (steps > 0 ? 1 : 0), path.end(), better),
                 "The start is a candidate too, and here no step improves on it.")
        .otherwise(
            "Print theta and its held-out loss at the start and after every step, the last "
            "included. A step subtracts rate times the training gradient.")
        .expect(*std::min_element(path.begin(), path.end(), better),
                [&] { return stop_early(train, train_y, held, held_y, rate, steps); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_weight_then_two_then_polynomials) {
    const Features one = feature("x", vector_of({1}));
    for (const double target : {6.0, -1.0, 20.0, 5.0}) { // The path is 0, 4, 6, 7, 7.5.
        try_on(one, vector_of({8}), one, vector_of({target}), 0.25, 4);
    }
    try_on(one, vector_of({8}), one, vector_of({6}), 0.25, 0);
    // The quick weight drives the held-out prediction down, and the slow one then lifts it.
    try_on(feature("quick", vector_of({2, 0})) | feature("slow", vector_of({0, 1})),
           vector_of({-8, 8}), one | feature("slow", vector_of({1})), vector_of({2}), 0.125, 8);
    Generator generator(63);
    for (std::size_t degree = 1; degree <= 5; ++degree) {
        const Vector x = real_numbers(generator, 10, -1, 1);
        const Vector y = 3 * x + real_numbers(generator, 10, -2, 2);
        const Features features = polynomial("x", x, degree);
        const Rows train{0, 1, 2, 3, 4, 5};
        const Rows held{6, 7, 8, 9};
        try_on(pick(features, train), pick(y, train), pick(features, held), pick(y, held), 0.03,
               40);
    }
}

// wrong: end of the descent
// - return best;
// + return theta;

// wrong: first rose
// - if (score(theta) <
// + if (score(theta) > score(best)) break; if (score(theta) <

// wrong: Take the earliest
// - < score(best)
// + <= score(best)
