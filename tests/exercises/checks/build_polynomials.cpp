#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void try_solve(const Matrix& a, const Vector& theta) {
    const Vector c = times(a, theta);
    Vector diagonal(c.size());
    for (std::size_t i = 0; i < c.size(); ++i) {
        diagonal[i] = a(i, i);
    }
    Trial("solve")
        .given("a", a)
        .given("c", c)
        .mistake(element_div(c, diagonal), "Each equation is solved as if it had one unknown.")
        .otherwise("Whatever you do to a row of a, do to its element of c too. Copy a divisor "
                   "or a multiple into a variable before you change its row, or the loop "
                   "overwrites it halfway. Each unknown's multiplier must end as 1.")
        .expect(theta, [&] { return chapter4::solve(a, c); });
}

void try_sweep(const Vector& x, const Vector& y, const Vector& test_x, const Vector& test_y,
               std::size_t highest) {
    Matrix right(highest + 1, 2);
    Matrix refitted(highest + 1, 2);
    Matrix swapped(highest + 1, 2);
    for (std::size_t d = 0; d <= highest; ++d) {
        const Features train = polynomial("x", x, d);
        const Features test = polynomial("x", test_x, d);
        const Vector theta = least_squares(train, y).theta;
        right(d, 0) = refitted(d, 0) = swapped(d, 1) = rmse(y, predict(train, theta));
        right(d, 1) = swapped(d, 0) = rmse(test_y, predict(test, theta));
        refitted(d, 1) = rmse(test_y, predict(test, least_squares(test, test_y).theta));
    }
    Trial("sweep")
        .given("train_x", x)
        .given("train_y", y)
        .given("test_x", test_x)
        .given("test_y", test_y)
        .given("highest", highest)
        .mistake(refitted,
                 "The curve is fitted again to the test set, which should only score it.")
        .mistake(swapped, "The training error comes first, and then the test error.")
        .otherwise("Row d is for degree d, from 0 up to and including the highest.")
        .within(1e-6)
        .expect(right, [&] { return chapter4::sweep(x, y, test_x, test_y, highest); });
}

} // namespace

BOOST_AUTO_TEST_CASE(the_features) {
    const Vector x = vector_of({2, 3, -0.5});
    for (const std::size_t degree : {3U, 1U, 0U, 5U}) {
        Trial("polynomial")
            .given("x", x)
            .given("degree", degree)
            .mistake(powers("x", x, degree), "The column of ones, the power 0, is missing.")
            .mistake(powers("x", x, degree + 1), "The powers start at 1. Start them at 0.")
            .mistake(polynomial("x", x, std::max<std::size_t>(degree, 1) - 1),
                     "The highest power is missing: degree d has d + 1 columns.")
            .otherwise("Column i holds each input to the power i.")
            .expect(polynomial("x", x, degree),
                    [&] { return chapter4::polynomial(x, degree); });
    }
}

BOOST_AUTO_TEST_CASE(the_solver) {
    try_solve((feature("", vector_of({2, 1})) | feature("", vector_of({1, 3}))).x,
              vector_of({1, 2}));
    Generator generator(4);
    for (std::size_t size = 1; size <= 6; ++size) {
        const Matrix x = whole_matrix(generator, size + 3, size);
        try_solve(prod(trans(x), x), whole_numbers(generator, size, -5, 5));
    }
}

BOOST_AUTO_TEST_CASE(the_fit) {
    Generator generator(4);
    for (const std::size_t degree : {1U, 0U, 2U, 3U}) {
        const Features x = polynomial("x", evenly_spaced(-1, 3, 5), degree);
        const Vector y = whole_numbers(generator, 5, 0, 9);
        Trial("least_squares")
            .given("x", x)
            .given("y", y)
            .mistake(transposed_times(x.x, y), "That is c. The equations are still to solve.")
            .otherwise(
                "A has a row and a column for each column of x. Each of its numbers, and "
                "each of c's, is a sum over all the examples.")
            .expect(least_squares(x, y).theta, [&] { return chapter4::least_squares(x.x, y); });
    }
}

BOOST_AUTO_TEST_CASE(the_sweep) {
    for (const std::size_t highest : {1U, 3U}) {
        try_sweep(vector_of({0, 1, 2, 3, 4}), vector_of({1, 3, 2, 6, 7}),
                  vector_of({-1, 1.5, 2.5, 5}), vector_of({0, 4, 3, 8}), highest);
    }
}

// wrong: highest power is missing
// - degree + 1, 1.0
// + degree, 1.0
// - i <= degree
// + i < degree

// wrong: element of c too
// - c[k] -= multiple * c[i];

// wrong: fitted again to the test set
// - predict(test, theta)
// + predict(test, least_squares(test, test_y))
