#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector power_law(const Vector& x, const Vector& y, const Vector& asked);

namespace {

void try_on(const Vector& x, const Vector& y, const Vector& asked) {
    const auto log = [](const Vector& v) {
        return each(v, [](double e) { return std::log(e); });
    };
    const auto exp = [](const Vector& v) {
        return each(v, [](double e) { return std::exp(e); });
    };
    const auto line = [](const Vector& inputs, const Vector& targets, const Vector& at) {
        return predict(polynomial("x", at, 1),
                       least_squares(polynomial("x", inputs, 1), targets).theta);
    };
    const Vector log_y_hat = line(log(x), log(y), log(asked));
    Trial("power_law")
        .given("x", x)
        .given("y", y)
        .given("asked", asked)
        .mistake(log_y_hat, "Those are predictions of log y. Undo the logarithm.")
        .mistake(exp(line(log(x), log(y), asked)),
                 "The line was fitted to log x, so the asked inputs need their logarithms too.")
        .mistake(exp(line(x, log(y), asked)), "That is an exponential curve: take log x too.")
        .mistake(line(log(x), y, log(asked)), "That line was fitted to y, and not to log y.")
        .mistake(exp(log_y_hat / std::log(10)), "std::exp undoes std::log, but not std::log10.")
        .otherwise("The line's weight is k, and its bias is log a. The prediction is a * x^k.")
        .expect(exp(log_y_hat), [&] { return power_law(x, y, asked); });
}

} // namespace

BOOST_AUTO_TEST_CASE(an_exact_law_then_scattered_examples) {
    try_on(vector_of({1, 2, 4}), vector_of({3, 12, 48}), vector_of({3, 10}));
    try_on(vector_of({0.5, 2}), vector_of({8, 2}), vector_of({1}));
    Generator generator(42);
    for (std::size_t count = 3; count < 12; ++count) {
        const Vector x = real_numbers(generator, count, 10, 600);
        const Vector y = element_prod(x, real_numbers(generator, count, 1, 3));
        try_on(x, y, whole_numbers(generator, 4, 10, 700));
    }
}

// wrong: Undo the logarithm
// - std::exp(e)
// + e

// wrong: asked inputs need their logarithms
// - log_features(asked)
// + polynomial("x", asked, 1)

// wrong: exponential curve
// - logarithms(x)
// + x
