#include "multipliers.hpp"

#include <build.hpp>
#include <check.hpp>

#include <regress/learning/validation.hpp>

using namespace regress;
using namespace regress::check;

namespace {

struct Case {
    Features x;
    Vector y;
};

const std::vector<Case> cases{
    {polynomial("x", vector_of({-1, 0, 1}), 1), vector_of({1, 5, 3})},
    {polynomial("x", vector_of({0, 1, 2, 5}), 1), vector_of({2, 1, 6, 9})},
    {polynomial("x", vector_of({-2, -1, 0, 1, 3, 4}), 2), vector_of({7, 1, 2, 0, 9, 4})}};

Vector errors_with(const Features& x, const Vector& noise) {
    const Matrix a = multipliers_of(x);
    return each(transposed_times(element_prod(a, a), element_prod(noise, noise)),
                [](double variance) { return std::sqrt(variance); });
}

Vector residuals_of(const Case& c) {
    return residuals(c.y, predict(c.x, least_squares(c.x, c.y).theta));
}

} // namespace

BOOST_AUTO_TEST_CASE(the_multipliers) {
    for (const Case& c : cases) {
        Trial("multipliers")
            .given("x", c.x)
            .mistake(Matrix(trans(multipliers_of(c.x))),
                     "Rows and columns are swapped. Give each example a row.")
            .otherwise("Row n is the fit to targets that are all 0, but for a 1 in row n.")
            .expect(multipliers_of(c.x), [&] { return chapter11::multipliers(c.x.x); });
    }
}

BOOST_AUTO_TEST_CASE(the_leverages) {
    for (const Case& c : cases) {
        Trial("leverages")
            .given("x", c.x)
            .otherwise("Multiply each of a row's features by its multiplier, and add.")
            .expect(leverages(c.x), [&] { return chapter11::leverages(c.x.x); });
    }
}

BOOST_AUTO_TEST_CASE(the_classical_errors) {
    for (const Case& c : cases) {
        const auto dividing_by = [&](std::size_t count) {
            const double s = norm_2(residuals_of(c)) / std::sqrt(static_cast<double>(count));
            return errors_with(c.x, Vector(c.y.size(), s));
        };
        const Vector errors = dividing_by(c.y.size() - c.x.terms.size());
        Trial("classical_errors")
            .given("x", c.x)
            .given("y", c.y)
            .mistake(dividing_by(c.y.size()), "Divide the loss by N - p, and not by N.")
            .mistake(dividing_by(c.y.size() - 1),
                     "Each coefficient uses up a degree of freedom, so divide by N - p.")
            .mistake(element_prod(errors, errors), "Those are the variances. Take their roots.")
            .otherwise("Multiply s by the length of each column of multipliers.")
            .expect(errors, [&] { return chapter11::classical_errors(c.x.x, c.y); });
    }
}

BOOST_AUTO_TEST_CASE(the_robust_errors) {
    for (const Case& c : cases) {
        const auto with_power = [&](double power) {
            const Vector shrinkage =
                each(leverages(c.x), [&](double h) { return std::pow(1 - h, power); });
            return errors_with(c.x, element_div(residuals_of(c), shrinkage));
        };
        Trial("robust_errors")
            .given("x", c.x)
            .given("y", c.y)
            .mistake(with_power(0), "Those use the ordinary residuals. Divide each by 1 - h.")
            .mistake(with_power(0.5), "Divide by 1 - h before you square, not after.")
            .otherwise("Square each multiplier times r / (1 - h), add, and take the root.")
            .expect(with_power(1), [&] { return chapter11::robust_errors(c.x.x, c.y); });
    }
}

// wrong: and not by N
// - x.size1() - x.size2()
// + x.size1()

// wrong: ordinary residuals
// - e[n] /= 1 - h[n];

// wrong: before you square
// - 1 - h[n]
// + std::sqrt(1 - h[n])
