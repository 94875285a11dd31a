#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector power_law_gradient(const Vector& x, const Vector& y, double a, double k);

namespace {

void try_on(const Vector& x, const Vector& y, double a, double k) {
    const Vector power = each(x, [&](double input) { return std::pow(input, k); });
    const Vector pulls = -2 * element_prod(y - a * power, power);
    // The gradient, if the prediction's derivative in k is xᵏ times these factors.
    const auto with = [&](const Vector& factors) {
        return vector_of({sum(pulls), inner_prod(pulls, factors)});
    };
    const Vector logs = each(x, [](double input) { return std::log(input); });
    const Vector right = with(a * logs);
    Trial("power_law_gradient")
        .given("x", x)
        .given("y", y)
        .given("a", a)
        .given("k", k)
        .within(1e-5)
        .mistake(-right, "The sign is flipped: raising a prediction lowers its residual.")
        .mistake(right / 2, "A factor of 2 is lost: the derivative of r² is 2r.")
        .mistake(right / static_cast<double>(x.size()), "That is a mean, but L is a sum.")
        .mistake(vector_of({right[1], right[0]}), "The slope in a comes first.")
        .mistake(with(logs), "The slope in a is right. The slope in k has lost the factor a.")
        .mistake(with(each(x, [&](double input) { return a * k / input; })),
                 "k·xᵏ⁻¹ is the derivative with respect to x. Here it is the exponent that "
                 "varies.")
        .otherwise("Compare each slope with a finite difference, to see which one is wrong.")
        .expect(right, [&] { return power_law_gradient(x, y, a, k); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_examples) {
    try_on(vector_of({1, 2, 3}), vector_of({4, 14, 27}), 3, 2);
    try_on(vector_of({4}), vector_of({5}), 0, 0.5);
    try_on(vector_of({0.5, 2}), vector_of({1, 7}), 2, 0);
    Generator generator(3);
    for (std::size_t count = 2; count < 15; ++count) {
        const Vector theta = real_numbers(generator, 2, -2, 2);
        const Vector x = real_numbers(generator, count, 0.2, 6);
        try_on(x, real_numbers(generator, count, 0, 20), theta[0], theta[1]);
    }
}

// wrong: with respect to x
// - a * power * std::log(x[n])
// + a * k * std::pow(x[n], k - 1)

// wrong: factor of 2
// - -2 * r
// + -r

// wrong: sign is flipped
// - y[n] - a * power
// + a * power - y[n]
