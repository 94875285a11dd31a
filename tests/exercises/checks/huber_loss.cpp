#include <check.hpp>

using namespace regress;
using namespace regress::check;

double huber_loss(const Vector& y, const Vector& y_hat, double delta);

namespace {

void try_on(const Vector& y, const Vector& y_hat, double delta) {
    const Vector r = residuals(y, y_hat);
    // The loss whose straight parts start at this height and rise at this slope.
    const auto with = [&](double height, double slope) {
        return sum(each(r, [&](double miss) {
            const double beyond = std::abs(miss) - delta;
            return beyond > 0 ? height + slope * beyond : miss * miss;
        }));
    };
    const double square = delta * delta;
    const double right = with(square, 2 * delta);
    const char* jumps = "The cost jumps at delta. The straight part must start at delta².";
    const char* corner = "The cost has a corner at delta. How steep is r² there?";
    Trial("huber_loss")
        .given("y", y)
        .given("y_hat", y_hat)
        .given("delta", delta)
        .symptom(
            squared_loss(y, y_hat),
            "A large miss is still squared." +
                to_check(
                    "Do you compare its size with delta, whether it is positive or negative?"))
        .mistake(with(2 * square, 2 * delta), jumps)
        .mistake(with(0, 2 * delta), jumps)
        .mistake(with(delta, 1), jumps)
        .mistake(with(square, delta), corner)
        .mistake(with(square, 1), corner)
        .mistake(right / static_cast<double>(y.size()), "That is the mean. Return the sum.")
        .mistake(right / 2, "That is half the loss: here a small miss costs r², not r²/2.")
        .otherwise("Follow the tangent from the point (delta, delta²), and mirror it for a "
                   "negative residual.")
        .expect(right, [&] { return huber_loss(y, y_hat, delta); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_misses) {
    try_on(vector_of({5, 5, 5}), vector_of({4, 7, 5}), 3);
    try_on(vector_of({11}), vector_of({1}), 3);
    try_on(vector_of({1}), vector_of({11}), 3);
    try_on(vector_of({3, 0}), vector_of({0, 3}), 3);
    Generator generator(2);
    for (std::size_t count = 2; count < 20; ++count) {
        const Vector y = real_numbers(generator, count, -9, 9);
        const Vector y_hat = real_numbers(generator, count, -9, 9);
        try_on(y, y_hat, 0.4 * static_cast<double>(count));
    }
}

// wrong: still squared
// - std::abs(r)
// + r

// wrong: jumps at delta
// - delta * delta + 2 * delta * (size - delta)
// + 2 * delta * size

// wrong: corner at delta
// - 2 * delta * (size
// + delta * (size
