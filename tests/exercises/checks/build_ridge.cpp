#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

// The same columns, of which the first `biases` go unpenalised.
Features with_biases(Features features, std::size_t biases) {
    for (std::size_t i = 0; i < features.terms.size(); ++i) {
        features.terms[i].role = i < biases ? Role::bias : Role::weight;
    }
    return features;
}

const Features x = polynomial("x", vector_of({-1, 0, 1, 3}), 2);
const Vector y = vector_of({2, 1, 4, 9});
const char* const bias_penalised = "A bias is penalised too. Start at the parameter `biases`.";
const char* const one_bias = "There may be any number of biases, and not always one.";

} // namespace

BOOST_AUTO_TEST_CASE(the_loss) {
    const Vector theta = vector_of({4, -2, 3});
    const double lambda = 10;
    for (const std::size_t biases : {1U, 2U, 0U}) {
        const auto loss = [&](std::size_t count, double price) {
            return ridge_loss_slope(with_biases(x, count), y, theta, price).loss;
        };
        const Vector w = weights_of(with_biases(x, biases), theta);
        Trial("ridge_loss")
            .given("x", x)
            .given("y", y)
            .given("theta", theta)
            .given("lambda", lambda)
            .given("biases", biases)
            .mistake(loss(0, lambda), bias_penalised)
            .mistake(loss(1, lambda), one_bias)
            .mistake(loss(biases, 0), "The penalty is missing.")
            .mistake(loss(biases, 1), "The penalty is not multiplied by lambda.")
            .mistake(loss(biases, 0) + lambda * sum(w), "The weights are not squared.")
            .mistake(loss(biases, lambda * lambda), "Lambda is squared along with the weights.")
            .expect(loss(biases, lambda),
                    [&] { return chapter6::ridge_loss(x.x, y, theta, lambda, biases); });
    }
}

BOOST_AUTO_TEST_CASE(the_fit) {
    for (const double lambda : {9.0, 0.5, 0.0}) {
        for (const std::size_t biases : {1U, 2U, 0U}) {
            const auto fit = [&](std::size_t count, double price) {
                return least_squares(with_biases(x, count), y, price).theta;
            };
            Trial("ridge")
                .given("x", x)
                .given("y", y)
                .given("lambda", lambda)
                .given("biases", biases)
                .mistake(fit(0, lambda), bias_penalised)
                .mistake(fit(1, lambda), one_bias)
                .mistake(fit(biases, 0), "That is plain least squares: lambda has no effect.")
                .mistake(fit(biases, lambda * lambda),
                         "The penalty is lambda squared. A made-up example's residual gets "
                         "squared, so its row needs the root of lambda.")
                .mistake(
                    fit(biases, std::sqrt(lambda)),
                    "The root belongs in a made-up example. The diagonal gains lambda itself.")
                .mistake(fit(biases, 2 * lambda),
                         "The penalty counts twice. The 2 in its slope "
                         "cancels with the 2 in the loss's.")
                .otherwise("Lambda goes on the diagonal of A alone, and only for the weights.")
                .expect(fit(biases, lambda),
                        [&] { return chapter6::ridge(x.x, y, lambda, biases); });
        }
    }
}

// wrong: bias is penalised
// - i = biases
// + i = 0

// wrong: needs the root of lambda
// - std::sqrt(lambda)
// + lambda

// wrong: any number of biases
// - j = biases
// + j = 1
