#include <check.hpp>

using namespace regress;
using namespace regress::check;

double through_every_point(const Vector& x, const Vector& y, double asked);

namespace {

// Neville's method: blend the polynomials through ever longer runs of examples.
double blend(const Vector& x, Vector y, double asked) {
    for (std::size_t run = 1; run < x.size(); ++run) {
        for (std::size_t n = 0; n + run < x.size(); ++n) {
            y[n] += (y[n + 1] - y[n]) * (asked - x[n]) / (x[n + run] - x[n]);
        }
    }
    return y[0];
}

void try_on(const Vector& x, const Vector& y, double asked) {
    const std::size_t degree = x.size() - 1;
    const double right = blend(x, y, asked);
    const Vector theta = least_squares(polynomial("x", x, degree), y).theta;
    Trial("through_every_point")
        .given("x", x)
        .given("y", y)
        .given("asked", asked)
        .within(1e-6)
        .mistake(-right, "The sign is flipped. Subtract in the same order above and below.")
        .mistake(predict(polynomial("x", vector_of({asked}), degree), theta)[0],
                 "That is the answer of least_squares, which rounding has spoilt.")
        .otherwise("Take the examples one at a time. Each should add its own target at its own "
                   "input, and nothing at the others.")
        .expect(right, [&] { return through_every_point(x, y, asked); });
}

} // namespace

BOOST_AUTO_TEST_CASE(a_line_a_parabola_then_high_degrees) {
    try_on(vector_of({1, 3}), vector_of({10, 20}), 4);
    try_on(vector_of({1, 2, 4}), vector_of({1, 4, 16}), 3);
    try_on(vector_of({4, 1, 2}), vector_of({5, 7, -3}), 1);
    try_on(vector_of({2}), vector_of({9}), 5);
    Generator generator(45);
    for (std::size_t count = 4; count <= 16; ++count) {
        const Vector x = evenly_spaced(403, 597, count) + real_numbers(generator, count, -3, 3);
        const Vector y = whole_numbers(generator, count, 800, 1600);
        try_on(x, y, whole_numbers(generator, 1, 400, 600)[0]);
    }
}

// wrong: sign is flipped
// - (x[n] - x[m])
// + (x[m] - x[n])

// wrong: rounding has spoilt
// - return answer;
// + return predict(polynomial("x", vector_of({asked}), x.size() - 1),
// +                least_squares(polynomial("x", x, x.size() - 1), y).theta)[0];

// wrong: division by zero
// - m != n
// + true
