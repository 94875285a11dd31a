#include "loops.hpp"

#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

const Features x = polynomial("x", vector_of({-1, 0, 1, 2, 3}), 3);
const Vector y = vector_of({2, 1, 4, 3, 9});
const std::size_t p = x.terms.size();
const auto count = static_cast<double>(y.size());

// 1 for each parameter from `first` to just before `end`, and 0 for the others.
Vector chosen(std::size_t first, std::size_t end = p) {
    return tabulated(p, [&](std::size_t i) { return i >= first && i < end ? 1 : 0; });
}

// The mistakes about which parameters pay. `paying` gives the answer when the chosen ones do.
void add_wrong_payers(Trial& trial, std::size_t biases,
                      const std::function<Answer(const Vector&)>& paying) {
    trial
        .mistake(paying(chosen(0)), "A bias is penalised too. Start at the parameter `biases`.")
        .mistake(paying(chosen(1)), "There may be any number of biases, and not always one.")
        .mistake(paying(chosen(biases + 1)), "The first weight goes unpenalised. Counting from "
                                             "0, it is parameter number `biases`.")
        .mistake(paying(chosen(biases, p - 1)), stops_early(translated("weight")))
        .mistake(paying(chosen(0, biases)), "The biases are penalised, and the weights are "
                                            "not. It should be the other way round.")
        .mistake(paying(chosen(0, p - biases)), "The penalty falls on the first parameters, "
                                                "and spares the last. The biases come first.");
}

void try_loss(const Vector& theta, double lambda, std::size_t biases) {
    const double loss = squared_loss(y, predict(x, theta));
    const Vector w = element_prod(theta, chosen(biases));
    const double squares = inner_prod(w, w);
    const char* unsquared = "The weights are not squared.";
    const char* averaged =
        "The first term is an average. It should be `chapter2::squared_loss`, a sum.";
    Trial trial("ridge_loss");
    trial.given("x", x)
        .given("y", y)
        .given("theta", theta)
        .given("lambda", lambda)
        .given("biases", biases);
    add_wrong_payers(trial, biases, [&](const Vector& pays) {
        return loss + lambda * inner_prod(pays, element_prod(theta, theta));
    });
    trial.mistake(loss, "The penalty is missing.")
        .mistake(lambda * squares, "That is the penalty alone. Add the squared loss.")
        .mistake(loss - lambda * squares, "The penalty is subtracted. Add it.")
        .mistake(loss + squares, "The penalty is not multiplied by lambda.")
        .mistake(loss + lambda + squares,
                 "Lambda is added. It should multiply the sum of the squared weights.")
        .mistake(lambda * (loss + squares),
                 "Lambda multiplies the squared loss too. It should multiply only the penalty.")
        .mistake(loss + lambda * lambda * squares, "Lambda is squared along with the weights.")
        .mistake(loss + std::sqrt(lambda) * squares,
                 "That uses the root of lambda. The penalty has lambda itself.")
        .mistake(loss + lambda * squares / 2, "The book's penalty has no factor of one half.")
        .mistake(loss + lambda * squares * count,
                 "The penalty is added once for each example. Add it once in all.")
        .mistake(loss + lambda * sum(w), unsquared)
        .mistake(loss + lambda * norm_1(w), unsquared)
        .mistake(loss + lambda * sum(w) * sum(w),
                 "That squares the sum of the weights. Square each, and then add.")
        .mistake(loss + lambda * norm_2(w),
                 "That takes the root of the sum of the squared weights. Use the sum itself.")
        .mistake(loss + lambda * w[p - 1] * w[p - 1],
                 "Only the last weight counts. Add each one's square, with +=.")
        .mistake(loss / count + lambda * squares, averaged)
        .mistake(std::sqrt(loss / count) + lambda * squares, averaged)
        .otherwise("Add up theta[i] squared from i = biases on, multiply by lambda, and add "
                   "the squared loss.")
        .expect(loss + lambda * squares,
                [&] { return chapter6::ridge_loss(x.x, y, theta, lambda, biases); });
}

void try_fit(double lambda, std::size_t biases) {
    const Matrix a = prod(trans(x.x), x.x);
    const Vector c = transposed_times(x.x, y);
    const auto diagonal = [](const Vector& v) {
        return tabulated(p, p, [&](std::size_t i, std::size_t j) { return i == j ? v[i] : 0; });
    };
    // The solution of the normal equations, once they have gained these.
    const auto gaining = [&](const Matrix& in_a, const Vector& in_c = Vector(p, 0.0)) {
        return least_squares({a + in_a, x.terms}, c + in_c).theta;
    };
    const Vector weights = chosen(biases);
    const Vector every = chosen(0);
    const auto fit = [&](double price) { return gaining(diagonal(price * weights)); };
    const Matrix penalty = diagonal(lambda * weights);
    const Matrix old = element_prod(a, diagonal(weights));
    const char* off_diagonal =
        "Lambda reaches elements of A off its diagonal. Add it only to A(j, j), or give each "
        "weight a made-up example of its own, with zeros elsewhere.";
    const char* targets = "The penalty changes c too. Only A gains lambda, and a made-up "
                          "example has the target 0.";
    const char* scaled =
        "Lambda is scaled by the number of examples. Our loss is a sum, so use it as it is.";
    const char* twice = "The penalty is out by a factor of 2. The 2 in its slope cancels with "
                        "the 2 in the loss's.";
    Trial trial("ridge");
    trial.given("x", x).given("y", y).given("lambda", lambda).given("biases", biases);
    add_wrong_payers(trial, biases,
                     [&](const Vector& pays) { return gaining(diagonal(lambda * pays)); });
    for (const double added : {lambda, std::sqrt(lambda)}) {
        Features changed = x;
        subrange(changed.x, 0, p, 0, p) += diagonal(added * weights);
        trial.mistake(least_squares(changed, y).theta,
                      "That changes the real examples in x. Lambda belongs in A, or its root "
                      "in extra rows below x.");
    }
    trial.mistake(fit(0), "That is plain least squares: lambda has no effect.")
        .mistake(fit(lambda * lambda),
                 "The penalty is lambda squared. A made-up example's residual gets squared, so "
                 "its row needs the root of lambda. The diagonal of A needs lambda itself.")
        .mistake(fit(std::sqrt(lambda)),
                 "The root belongs in a made-up example. The diagonal gains lambda itself.")
        .mistake(fit(1), "The penalty is there, but with 1 in place of lambda.")
        .mistake(fit(-lambda), "Lambda is subtracted from the diagonal. Add it.")
        .mistake(fit(2 * lambda), twice)
        .mistake(fit(lambda / 2), twice)
        .mistake(fit(lambda * count), scaled)
        .mistake(fit(lambda / count), scaled)
        .mistake(gaining(penalty - old), "Lambda replaces the diagonal of A. Add it, with +=.")
        .mistake(gaining((lambda - 1) * old), "Lambda multiplies the diagonal of A. Add it.")
        .mistake(gaining(lambda * outer_prod(weights, weights)), off_diagonal)
        .mistake(gaining(lambda * outer_prod(weights, every)), off_diagonal)
        .mistake(gaining(lambda * outer_prod(every, weights)), off_diagonal)
        .mistake(gaining(lambda * outer_prod(every, every)), off_diagonal)
        .mistake(gaining(penalty, lambda * weights), targets)
        .mistake(gaining(penalty, std::sqrt(lambda) * weights), targets)
        .mistake(gaining(0 * penalty, lambda * weights), targets)
        .otherwise("Each weight adds lambda to its place on the diagonal of A. Or it adds a "
                   "made-up example, with the root of lambda in its column, zeros elsewhere, "
                   "and the target 0.")
        .expect(fit(lambda), [&] { return chapter6::ridge(x.x, y, lambda, biases); });
}

} // namespace

BOOST_AUTO_TEST_CASE(the_loss) {
    for (const std::size_t biases : {1U, 2U, 0U}) {
        try_loss(vector_of({4, -2, 3, 7}), 10, biases);
    }
    try_loss(vector_of({0.4, -2.1, 0.3, 0.6}), 0.7, 1);
}

BOOST_AUTO_TEST_CASE(the_fit) {
    for (const double lambda : {9.0, 0.5, 0.0}) {
        for (const std::size_t biases : {1U, 2U, 0U}) {
            try_fit(lambda, biases);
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

// wrong: The first weight goes unpenalised
// - i = biases
// + i = biases + 1

// wrong: Lambda reaches elements of A off its diagonal
// - longer(rows + j, j)
// + longer(rows, j)

// wrong: The biases are penalised, and the weights are not
// - i = biases; i < theta.size()
// + i = 0; i < biases

// wrong: The penalty falls on the first parameters, and spares the last
// - longer(rows + j, j)
// + longer(rows + j, j - biases)

// wrong: That is the penalty alone
// - chapter2::squared_loss(y, chapter1::predict(x, theta)) +

// wrong: The penalty is subtracted
// - + lambda * penalty
// + - lambda * penalty

// wrong: Lambda is added
// - lambda * penalty
// + lambda + penalty

// wrong: Lambda multiplies the squared loss too
// - return chapter2
// + return lambda * chapter2

// wrong: That uses the root of lambda
// - lambda * penalty
// + std::sqrt(lambda) * penalty

// wrong: The book's penalty has no factor of one half
// - lambda * penalty
// + 0.5 * lambda * penalty

// wrong: The penalty is added once for each example
// - lambda * penalty
// + lambda * penalty * y.size()

// wrong: That squares the sum of the weights
// - theta[i] * theta[i]
// + theta[i]
// - lambda * penalty
// + lambda * penalty * penalty

// wrong: root of the sum of the squared weights
// - lambda * penalty
// + lambda * std::sqrt(penalty)

// wrong: Only the last weight counts
// - penalty +=
// + penalty =

// wrong: The first term is an average
// - squared_loss
// + rmse

// wrong: That changes the real examples in x
// - longer(rows + j, j) =
// + longer(j, j) +=

// wrong: The penalty is there, but with 1 in place of lambda
// - std::sqrt(lambda)
// + 1

// wrong: Lambda is scaled by the number of examples
// - std::sqrt(lambda)
// + std::sqrt(lambda * rows)

// wrong: The penalty is out by a factor of 2
// - std::sqrt(lambda)
// + std::sqrt(2 * lambda)

// wrong: The penalty changes c too
// - = std::sqrt(lambda)
// + = targets[rows + j] = std::sqrt(lambda)

// wrong: Lambda is subtracted from the diagonal
// - const std::size_t rows
// + Matrix a = prod(trans(x), x); for (std::size_t j = biases; j < a.size1(); ++j) { a(j, j)
// +  -= lambda; } return chapter4::solve(a, prod(trans(x), y)); const std::size_t rows

// wrong: Lambda replaces the diagonal of A
// - const std::size_t rows
// + Matrix a = prod(trans(x), x); for (std::size_t j = biases; j < a.size1(); ++j) { a(j, j)
// +  = lambda; } return chapter4::solve(a, prod(trans(x), y)); const std::size_t rows

// wrong: Lambda multiplies the diagonal of A
// - const std::size_t rows
// + Matrix a = prod(trans(x), x); for (std::size_t j = biases; j < a.size1(); ++j) { a(j, j)
// +  *= lambda; } return chapter4::solve(a, prod(trans(x), y)); const std::size_t rows
