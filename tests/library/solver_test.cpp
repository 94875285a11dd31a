// The learning layer's solver against LAPACK's, on seeded problems that are ever harder.
#include <regress/learning/least_squares.hpp>
#include <regress/learning/qr.hpp>
#include <regress/learning/random.hpp>

#include <boost/random/uniform_real_distribution.hpp>
#include <boost/test/unit_test.hpp>

#include <cstdint>
#include <lapacke.h>

using namespace regress;

namespace {

Vector random_vector(std::size_t size, Generator& generator) {
    const boost::random::uniform_real_distribution<double> draw(0, 1);
    return each(Vector(size, 0.0), [&](double) { return draw(generator); });
}

struct Oracle {
    Vector theta;
    Vector singular_values;
};

Oracle ask_lapack(Matrix x, Vector y) {
    const auto rows = static_cast<int>(x.size1());
    Vector values(x.size2(), 0.0);
    int rank = 0;
    BOOST_TEST_REQUIRE(LAPACKE_dgelss(LAPACK_COL_MAJOR, rows, static_cast<int>(x.size2()), 1,
                                      &x(0, 0), rows, &y[0], rows, &values[0], 0, &rank) == 0);
    return {subrange(y, 0, x.size2()), values};
}

// Polynomials up to degree 10, whose condition numbers reach about 10^8.
template <class Check>
void on_polynomials(Check check) {
    for (std::uint32_t seed = 0; seed < 44; ++seed) {
        Generator generator(seed);
        const Vector x = random_vector(30 + seed, generator);
        BOOST_TEST_CONTEXT("seed " << seed) {
            check(polynomial("x", x, seed % 11), random_vector(x.size(), generator));
        }
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(parameters_and_singular_values_are_lapacks) {
    on_polynomials([](const Features& features, const Vector& y) {
        const auto [theta, values] = ask_lapack(features.x, y);
        const double condition = largest(values) / smallest(values);
        BOOST_TEST(norm_2(least_squares(features, y).theta - theta) <
                   1e-14 * condition * norm_2(theta));
        BOOST_TEST(norm_inf(singular_values(features.x) - values) < 1e-14 * largest(values));
    });
}

BOOST_AUTO_TEST_CASE(q_stays_orthogonal_and_q_times_r_is_the_matrix) {
    on_polynomials([](const Features& features, const Vector&) {
        const QR qr = factorise(features.x);
        BOOST_TEST_REQUIRE(qr.dependent.empty());
        for (std::size_t j = 0; j < qr.q.size(); ++j) {
            Vector rest = column(features.x, j);
            for (std::size_t k = 0; k <= j; ++k) {
                BOOST_TEST(std::abs(inner_prod(qr.q[j], qr.q[k]) - (j == k ? 1 : 0)) < 1e-14);
                rest -= qr.r[j][k] * qr.q[k];
            }
            BOOST_TEST(norm_2(rest) < 1e-14 * norm_2(column(features.x, j)));
        }
    });
}

BOOST_AUTO_TEST_CASE(the_units_of_a_column_do_not_matter) {
    for (const double unit : {1e-200, 1e200}) {
        const Features features = polynomial("x", unit * vector_of({1, 2, 4}), 1);
        const Vector theta = least_squares(features, vector_of({5, 7, 11})).theta;
        BOOST_TEST(norm_inf(vector_of({theta[0] - 3, theta[1] * unit - 2})) < 1e-13);
    }
}
