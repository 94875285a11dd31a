#include <build.hpp>
#include <check.hpp>

#include <regress/learning/scaling.hpp>

using namespace regress;
using namespace regress::check;

namespace {

const std::vector<Features> all{polynomial("x", vector_of({1, 3, 8}), 1),
                                polynomial("x", vector_of({-2, 1, 4, 7, 0.5}), 3)};

Vector of_each_column(const Matrix& x, double (*statistic)(const Vector&)) {
    Vector values(x.size2());
    for (std::size_t i = 0; i < x.size2(); ++i) {
        values[i] = statistic(column(x, i));
    }
    return values;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_means) {
    for (const Matrix& x : {all[0].x, powers("x", vector_of({2, 5, 6, 9}), 3).x}) {
        const Vector means = of_each_column(x, mean);
        const Vector sums = static_cast<double>(x.size1()) * means;
        Trial("means_of")
            .given("x", x)
            .mistake(sums, "Those are the sums. Divide by the number of rows.")
            .mistake(sums / static_cast<double>(x.size2()),
                     "Divide by the number of rows, x.size1().")
            .otherwise("Go down each column, the first included, with a sum that starts at 0.")
            .expect(means, [&] { return chapter7::means_of(x); });
    }
}

BOOST_AUTO_TEST_CASE(the_deviations) {
    for (const Matrix& x : {all[0].x, powers("x", vector_of({2, 5, 6, 9}), 3).x}) {
        const Vector s = of_each_column(x, standard_deviation);
        const auto count = static_cast<double>(x.size1());
        Trial("deviations_of")
            .given("x", x)
            .mistake(element_prod(s, s), "Those are the variances. Take their roots.")
            .mistake(std::sqrt(count / (count - 1)) * s, "Divide by N here, and not by N - 1.")
            .mistake(std::sqrt(count) * s, "Divide the sum by N before you take the root.")
            .otherwise(
                "Square each distance from the column's mean, average, and take the root.")
            .expect(s, [&] { return chapter7::deviations_of(x); });
    }
}

// The means and deviations are those of other rows, as they are for a test set.
BOOST_AUTO_TEST_CASE(standardising_and_back) {
    for (const bool back : {false, true}) {
        for (const Features& x : all) {
            const std::size_t p = x.terms.size();
            const Vector means = evenly_spaced(1, static_cast<double>(2 * p - 1), p);
            const Vector deviations = evenly_spaced(0, static_cast<double>(2 * p - 2), p);
            Scaling scaling{means, deviations};
            scaling.centre[0] = 0;
            scaling.spread[0] = 1;
            if (!back) {
                Trial("standardise")
                    .given("x", x)
                    .given("means", means)
                    .given("deviations", deviations)
                    .mistake(scaled(x, scaling_of(x)),
                             "Use the means and deviations that you are "
                             "given, and not those of these rows.")
                    .mistake(scaled(x, {0 * means, scaling.spread}),
                             "The mean is not subtracted.")
                    .mistake(scaled(x, {element_div(scaling.centre, scaling.spread),
                                        Vector(p, 1.0)}),
                             "Only the mean is divided. Put the subtraction in brackets.")
                    .otherwise("Leave column 0 as it is, and subtract before you divide.")
                    .expect(scaled(x, scaling),
                            [&] { return chapter7::standardise(x.x, means, deviations); });
                continue;
            }
            const Vector theta = evenly_spaced(10, 4, p);
            Trial("unstandardise")
                .given("theta", theta)
                .given("means", means)
                .given("deviations", deviations)
                .mistake(element_div(theta, scaling.spread),
                         "The weights are right, but the bias must make up for the means.")
                .otherwise(
                    "Multiply out b + w (x - m) / s. The bias loses w m / s for each weight.")
                .expect(least_squares(x, predict(scaled(x, scaling), theta)).theta,
                        [&] { return chapter7::unstandardise(theta, means, deviations); });
        }
    }
}

// wrong: Take their roots
// - std::sqrt(squares
// + (squares

// wrong: in brackets
// - (x(n, i) - means[i]) / deviations[i]
// + x(n, i) - means[i] / deviations[i]

// wrong: make up for the means
// - theta[0] -= theta[i] * means[i];
