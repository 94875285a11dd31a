#include "roles.hpp"

#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector lasso(const Features& features, const Vector& y, double lambda);

namespace {

// The exact minimum. For given signs of the weights the penalty is linear, so try every choice.
Vector by_signs(const Features& features, const Vector& y, double lambda) {
    const std::size_t size = features.terms.size();
    const Matrix gram = prod(trans(features.x), features.x);
    const auto loss = [&](const Vector& theta) {
        return squared_loss(y, predict(features, theta)) +
               lambda * norm_1(weights_of(features, theta));
    };
    Vector best(size, 0.0);
    for (int choice = 0; choice < std::pow(3, size); ++choice) {
        Features left{gram, features.terms};
        Vector right = transposed_times(features.x, y);
        int digits = choice;
        for (std::size_t i = 0; i < size; ++i, digits /= 3) {
            const int sign = digits % 3 - 1;
            right[i] -= features.terms[i].role == Role::weight ? sign * lambda / 2 : 0;
            if (sign == 0) {
                row(left.x, i) = ublas::unit_vector<double>(size, i);
                right[i] = 0;
            }
        }
        const Vector theta = least_squares(left, right).theta;
        best = loss(theta) < loss(best) ? theta : best;
    }
    return each(best, [](double e) { return std::abs(e) < 1e-10 ? 0 : e; });
}

void try_on(const Features& features, const Vector& y, double lambda) {
    Trial("lasso")
        .given("features", features)
        .given(translated("roles"), roles_of(features))
        .given("y", y)
        .given("lambda", lambda)
        .within(2e-5)
        .mistake(
            by_signs(features, y, 2 * lambda),
            "That is the fit for twice this lambda. The squares' derivative has a factor of 2.")
        .mistake(by_signs(all_weights(features), y, lambda),
                 "The bias is penalised. It must go free.")
        .mistake(least_squares(features, y).theta, "That is the fit with no penalty.")
        .mistake(least_squares(features, y, lambda).theta,
                 "That is ridge, which squares the weights.")
        .otherwise(
            "Can a weight of yours be negative, and can it stop at 0? If you are close, take "
            "more rounds. Each update must see the ones before it.")
        .expect(by_signs(features, y, lambda), [&] { return lasso(features, y, lambda); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_weight_then_related_columns) {
    const Features line = polynomial("x", vector_of({-1, 1}), 1);
    try_on(line, vector_of({4, 16}), 8);
    try_on(line, vector_of({16, 4}), 8);
    try_on(line, vector_of({4, 16}), 30);
    Generator generator(65);
    const Features is = indicators({"P", "W", "P", "P", "W", "W"}, {"P", "W"});
    for (const double lambda : {0.0, 3.0, 20.0, 60.0}) {
        const Vector a = real_numbers(generator, 6, -2, 3);
        const Vector b = 0.5 * a + real_numbers(generator, 6, -2, 2);
        const Vector y = 4 * a - b + real_numbers(generator, 6, 5, 9);
        try_on(feature("a", a) | is | feature("b", b), y, lambda);
    }
}

// wrong: twice this lambda
// - lambda / 2
// + lambda

// wrong: bias is penalised
// - features.terms[i].role == Role::weight
// + true

// wrong: more rounds
// - round < 1000
// + round < 1
