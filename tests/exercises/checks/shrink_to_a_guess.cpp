#include "roles.hpp"

#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector ridge_towards(const Features& features, const Vector& y, const Vector& guess,
                     double lambda);

namespace {

void try_on(const Features& features, const Vector& y, const Vector& guess, double lambda) {
    const auto towards = [&](const Features& columns, const Vector& g, double price) {
        return Vector(g + least_squares(columns, y - predict(columns, g), price).theta);
    };
    const Vector right = towards(features, guess, lambda);
    const Vector ordinary = towards(features, 0 * guess, lambda);
    Trial("ridge_towards")
        .given("features", features)
        .given(translated("roles"), roles_of(features))
        .given("y", y)
        .given("guess", guess)
        .given("lambda", lambda)
        .mistake(ordinary, "That is ordinary ridge, which pulls towards zero.")
        .mistake(ordinary + guess,
                 "The correction was fitted to y, and not to what the guess leaves.")
        .mistake(right - guess, "That is the correction alone. Add the guess back.")
        .mistake(towards(all_weights(features), guess, lambda),
                 "The bias is penalised. It must go free.")
        .mistake(towards(features, guess, lambda * lambda),
                 "The price is squared. An extra row holds the root of lambda.")
        .mistake(towards(features, guess / std::sqrt(lambda > 0 ? lambda : 1), lambda),
                 "An extra row's target needs the root of lambda too, like its feature.")
        .otherwise("At the minimum, the squared loss's slope in each weight must cancel the "
                   "penalty's, 2 * lambda * (w - g).")
        .expect(right, [&] { return ridge_towards(features, y, guess, lambda); });
}

} // namespace

BOOST_AUTO_TEST_CASE(a_line_then_several_biases_and_weights) {
    try_on(polynomial("x", vector_of({-1, 1}), 1), vector_of({4, 16}), vector_of({3, 2}), 6);
    Generator generator(62);
    const Features is = indicators({"P", "W", "P", "P", "W", "W"}, {"P", "W"});
    for (const double lambda : {0.5, 0.0, 9.0, 100.0, 1e4}) {
        const Features x = powers("x", real_numbers(generator, 6, -3, 3), 2);
        const Vector y = whole_numbers(generator, 6, 0, 50);
        try_on(x | is, y, real_numbers(generator, 4, -5, 5), lambda);
    }
}

// wrong: Add the guess back
// - guess + least_squares
// + least_squares

// wrong: fitted to y
// - y - predict(features, guess)
// + y

// wrong: bias is penalised
// - least_squares(features,
// + least_squares({features.x, std::vector<Term>(guess.size(), {"", Role::weight})},
