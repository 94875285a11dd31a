#include <check.hpp>

using namespace regress;
using namespace regress::check;

double sharpest_bend(std::size_t p, const std::function<Vector(const Vector&)>& hessian_times);

namespace {

void try_on(const Matrix& h) {
    const Vector c = singular_values(h); // For a Hessian these are the eigenvalues.
    Trial("sharpest_bend")
        .given("H", h)
        .within(1e-5)
        .symptom(c[1], "That is a smaller eigenvalue." +
                           to_check("Had your start no part along the steepest direction?"))
        .mistake(c[0] * c[0], "That is the square of the stretch.")
        .mistake(1, "That is the length of d after dividing. Measure it before.")
        .otherwise("Multiply a few hundred times, and bring d back to length 1 each time.")
        .expect(c[0], [&] {
            return sharpest_bend(h.size1(), [&](const Vector& d) { return times(h, d); });
        });
}

} // namespace

BOOST_AUTO_TEST_CASE(two_parameters_then_more) {
    for (const auto& [first, between, last] :
         {std::array{6, 4, 12}, {5, -3, 5}, {5, 3, 5}, {10, 0, 11}, {20, 0, 20}}) {
        Matrix h(2, 2, between);
        h(0, 0) = first;
        h(1, 1) = last;
        try_on(h);
    }
    Generator generator(7);
    for (const std::size_t degree : Rows{1, 3, 5}) {
        const Matrix x = polynomial("cp", whole_numbers(generator, 8, 10, 600), degree).x;
        try_on(2 * prod(trans(x), x));
    }
}

// wrong: no part along the steepest
// - std::sin(static_cast<double>(i + 1))
// + i == 0 ? 1 : 0

// wrong: square of the stretch
// - return norm_2(d)
// + return inner_prod(d, d)
