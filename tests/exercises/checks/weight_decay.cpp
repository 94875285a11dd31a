#include "roles.hpp"

#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector decay_step(const Features& features, const Vector& y, Vector theta, double rate,
                  double lambda);

namespace {

void try_on(const Features& features, const Vector& y, const Vector& theta, double rate,
            double lambda) {
    const auto move_at = [&](const Vector& at) {
        return Vector(rate * squared_loss_slope(features, y, at).gradient);
    };
    const double decay = 2 * rate * lambda;
    const Vector shrunk = theta - decay * weights_of(features, theta);
    const Vector stepped = theta - move_at(theta);
    Vector all_but_first = theta;
    all_but_first[0] = 0;
    Trial("decay_step")
        .given("features", features)
        .given(translated("roles"), roles_of(features))
        .given("y", y)
        .given("theta", theta)
        .given("rate", rate)
        .given("lambda", lambda)
        .mistake(shrunk - move_at(shrunk),
                 "The gradient is measured after the weights have shrunk.")
        .mistake(stepped - decay * weights_of(features, stepped),
                 "The decay shrinks the move as well. It should shrink only the old weights.")
        .mistake(stepped - decay * all_but_first,
                 "Column 0 is spared, but this model's biases are not just column 0.")
        .mistake(stepped - decay * theta, "The bias is penalised. It must go free.")
        .mistake(stepped - decay / 2 * weights_of(features, theta),
                 "A factor of 2 is lost: the derivative of w * w is 2 * w.")
        .otherwise("Only the weights shrink, and the gradient belongs to the old parameters.")
        .expect(theta - rate * ridge_loss_slope(features, y, theta, lambda).gradient,
                [&] { return decay_step(features, y, theta, rate, lambda); });
}

} // namespace

BOOST_AUTO_TEST_CASE(a_line_then_biases_anywhere) {
    try_on(polynomial("x", vector_of({1}), 1), vector_of({20}), vector_of({5, 10}), 0.1, 1);
    Generator generator(64);
    const Features is = indicators({"P", "W", "P"}, {"P", "W"});
    const Features x = feature("x", vector_of({1, 2, 3}));
    for (const double lambda : {5.0, 0.0, 0.7}) {
        for (const Features& features : {is | x, x | is, x, is | products(is, x)}) {
            const Vector y = whole_numbers(generator, 3, 1, 30);
            try_on(features, y, whole_numbers(generator, features.terms.size(), 1, 9), 0.01,
                   lambda);
        }
    }
}

// wrong: after the weights have shrunk
// - rate * gradient
// + rate * squared_loss_slope(features, y, theta).gradient

// wrong: not just column 0
// - features.terms[i].role == Role::weight
// + i > 0

// wrong: bias is penalised
// - features.terms[i].role == Role::weight
// + true
