#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector bias2_and_variance(const Matrix& y_hat, const Vector& y_star);

namespace {

void try_on(const Matrix& y_hat, const Vector& y_star) {
    const auto worlds = static_cast<double>(y_hat.size1());
    const Vector mu = transposed_times(y_hat, Vector(y_hat.size1(), 1 / worlds));
    const double bias2 = std::pow(rmse(y_star, mu), 2);
    double both = 0;
    for (std::size_t k = 0; k < y_hat.size1(); ++k) {
        both += std::pow(rmse(y_star, row(y_hat, k)), 2) / worlds;
    }
    const double cancelled = std::pow(mean(mu - y_star), 2);
    const char* cancels = "Biases of opposite signs cancel before they are squared.";
    Trial("bias2_and_variance")
        .given("y_hat", y_hat)
        .given("y_star", y_star)
        .mistake(vector_of({cancelled, both}), cancels)
        .mistake(vector_of({cancelled, both - bias2}), cancels)
        .mistake(vector_of({bias2, both}), "The bias² is right, but the variance includes it.")
        .otherwise("Find bias² and variance for each test Pokémon, and then average each.")
        .expect(vector_of({bias2, both - bias2}),
                [&] { return bias2_and_variance(y_hat, y_star); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_world_then_several) {
    try_on(Matrix(1, 2, 5.0), vector_of({2, 8}));
    Generator generator(8);
    for (const std::size_t worlds : Rows{2, 3, 20}) {
        for (const std::size_t rows : Rows{2, 1, 7}) {
            Matrix y_hat(worlds, rows);
            for (std::size_t n = 0; n < rows; ++n) {
                column(y_hat, n) = whole_numbers(generator, worlds, 0, 12);
            }
            try_on(y_hat, whole_numbers(generator, rows, 0, 12));
        }
    }
}

// wrong: variance includes it
// - prediction - mu
// + prediction - y_star[n]

// wrong: cancel before
// - std::pow(mu - y_star[n], 2)
// + mu - y_star[n]
// - bias2 / rows
// + std::pow(bias2 / rows, 2)
