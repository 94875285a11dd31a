#include <check.hpp>

using namespace regress;
using namespace regress::check;

double r_squared(const Vector& y, const Vector& y_hat);

namespace {

void try_on(const Vector& y, const Vector& y_hat,
            const std::string& advice = "Compare the predictions' loss with the mean's.") {
    const Vector u = y - Vector(y.size(), mean(y));
    const Vector v = y_hat - Vector(y.size(), mean(y_hat));
    const double total = inner_prod(u, u);
    const double left = squared_loss(y, y_hat) / total;
    Trial("r_squared")
        .given("y", y)
        .given("y_hat", y_hat)
        .within(1e-5)
        .mistake(left, "That is the share that is left, not the share that is removed.")
        .mistake(std::max(1 - left, 0.0), "R² may be negative: do not stop at 0.")
        .mistake(std::pow(inner_prod(u, v), 2) / total / inner_prod(v, v),
                 "That is the squared correlation, which forgives a shift or a wrong scale.")
        .mistake(inner_prod(v, v) / total,
                 "That compares two variances, and ignores the misses.")
        .mistake(1 - squared_loss(y, y_hat) / inner_prod(y, y),
                 "That compares with always answering 0, not the mean.")
        .otherwise(advice)
        .expect(1 - left, [&] { return r_squared(y, y_hat); });
}

} // namespace

BOOST_AUTO_TEST_CASE(good_bad_and_seeded_predictions) {
    try_on(vector_of({1, 3, 5}), vector_of({2, 2, 6}));
    try_on(vector_of({1, 3, 5}), vector_of({5, 7, 9}));
    Generator generator(1);
    for (std::size_t rows = 4; rows <= 12; ++rows) {
        const Vector y = real_numbers(generator, rows, -5, 20);
        try_on(y, y + real_numbers(generator, rows, -4, 6));
    }
}

BOOST_AUTO_TEST_CASE(large_targets) {
    const Vector now(3, 1.8e9);
    try_on(now + vector_of({1, 3, 5}), now + vector_of({2, 2, 6}),
           "These targets are large and close together. Subtract the mean before you square.");
}

// wrong: share that is left
// - 1 - squared_loss
// + squared_loss

// wrong: always answering 0
// - mean(y)
// + 0.0

// wrong: before you square
// - squared_loss(y, flat)
// + (inner_prod(y, y) - inner_prod(flat, flat) + 1e-9)
