#include <check.hpp>

using namespace regress;
using namespace regress::check;

double best_shrinkage(const Vector& y_hat, double y_star);

namespace {

// bias² + variance is the mean of (y_star - c * y_hat)², so c is a least-squares weight.
void try_on(const Vector& y_hat, double y_star) {
    const Fit fit = least_squares(feature("y_hat", y_hat), Vector(y_hat.size(), y_star));
    Trial trial("best_shrinkage");
    trial.given("y_hat", y_hat).given("y_star", y_star);
    if (const double mu = mean(y_hat); mu != 0) {
        const double spread = rmse(y_hat, Vector(y_hat.size(), mu));
        trial.mistake(y_star / mu, "That removes the bias, but ignores the variance.")
            .mistake(mu * y_star / (mu * mu + spread),
                     "That uses the standard deviation. The variance is its square.");
    }
    trial
        .otherwise(fit.rank == 0 ? "If every prediction is 0, return 1."
                                 : "Write bias² + variance as a function of c, and set its "
                                   "derivative to 0. Variance divides by the number of worlds.")
        .expect(fit.rank == 0 ? 1 : fit.theta[0],
                [&] { return best_shrinkage(y_hat, y_star); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_fans_then_seeded_ones) {
    try_on(vector_of({2, 6}), 4);
    try_on(vector_of({1, 3}), 2);
    try_on(vector_of({5}), 10);
    try_on(vector_of({-3, 3}), 7);
    try_on(vector_of({0, 0}), 7);
    Generator generator(8);
    for (const std::size_t worlds : Rows{3, 10, 50}) {
        const double y_star = real_numbers(generator, 1, -200, 600)[0];
        try_on(real_numbers(generator, worlds, -100, 900), y_star);
    }
}

// wrong: ignores the variance
// - mu * mu + variance
// + mu * mu + 0 * variance

// wrong: standard deviation
// - mu * mu + variance
// + mu * mu + std::sqrt(variance)
