#include <check.hpp>

#include <regress/learning/scaling.hpp>

using namespace regress;
using namespace regress::check;

double our_lambda(double alpha, std::size_t rows);

namespace {

// With one centred feature, ridge shrinks the weight by N / (N + λ). So find how far the other
// package shrinks it, from the zero of its loss's slope, and read off λ.
void try_on(double alpha, const Vector& x) {
    const auto n = static_cast<double>(x.size());
    const double spread = standard_deviation(x) * std::sqrt(n / (n - 1));
    const Vector z = (x - Vector(x.size(), mean(x))) / spread;
    const double curvature = inner_prod(z, z) / n;
    const double lambda = n * (curvature + alpha) / curvature - n;
    Trial("our_lambda")
        .given("alpha", alpha)
        .given("rows", x.size())
        .mistake(alpha * n,
                 "That allows for the mean, but not for the other standard deviation.")
        .mistake(alpha * (n - 1),
                 "The correction is upside down: their weights are the larger.")
        .mistake(alpha * n * std::sqrt(n / (n - 1)), "The penalty squares the weights.")
        .mistake(2 * lambda, "Both of their terms are halved, so the halves cancel.")
        .mistake(lambda / n, "Their loss averages the squared residuals, and ours adds them.")
        .otherwise("Multiply their loss by 2N, and then write u in terms of w.")
        .expect(lambda, [&] { return our_lambda(alpha, x.size()); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_tables) {
    try_on(1, evenly_spaced(1, 5, 5));
    try_on(0, evenly_spaced(1, 5, 5));
    Generator generator(1);
    for (std::size_t rows = 2; rows <= 2000; rows *= 3) {
        const double alpha = real_numbers(generator, 1, 0.01, 10)[0];
        try_on(alpha, real_numbers(generator, rows, -5, 20));
    }
}

// wrong: other standard deviation
// - n * n / (n - 1)
// + n

// wrong: upside down
// - n * n / (n - 1)
// + (n - 1)

// wrong: halves cancel
// - alpha * n
// + 2 * alpha * n
