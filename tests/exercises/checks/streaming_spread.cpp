#include <check.hpp>

#include <regress/learning/scaling.hpp>

using namespace regress;
using namespace regress::check;

double streaming_spread(std::size_t count, const std::function<double()>& next);

namespace {

void try_on(const Vector& values, double shift = 0) {
    const double s = standard_deviation(values);
    const auto n = static_cast<double>(values.size());
    std::size_t calls = 0;
    const auto next = [&] { return shift + values[calls++ % values.size()]; };
    Trial trial("streaming_spread");
    trial.given("count", n)
        .given(shift == 0 ? translated("values") : "values, less 1,700,000,000", values);
    const double yours = trial.run([&] { return streaming_spread(values.size(), next); });
    trial.require(calls == values.size(), "as many calls of next() as values", calls,
                  "Each call of next() uses up a value. Call it once for each, and keep that.");
    trial.require(
        shift == 0 || Answer(yours).matches(s, 1e-5), Answer(s).text(), yours,
        "Small values work, but these large ones do not." +
            to_check("If you square before you subtract, rounding has eaten the digits."));
    trial.within(1e-5)
        .mistake(s * s, "That is the square of the standard deviation. Take the root.")
        .mistake(s * std::sqrt(n / std::max(n - 1, 1.0)), "Divide by N, and not by N - 1.")
        .mistake(s * std::sqrt(n), "The sum of squares has not been divided by N.")
        .otherwise("Find the root mean square of the distances from the mean.")
        .expect(s, [&] { return yours; });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_values_then_timestamps) {
    try_on(vector_of({1, 7, 10}));
    try_on(vector_of({5}));
    Generator generator(7);
    for (const std::size_t count : Rows{3, 10, 500}) {
        try_on(real_numbers(generator, count, -50, 600));
    }
    for (const std::size_t count : Rows{4, 1000}) {
        try_on(whole_numbers(generator, count, 0, 9), 1.7e9);
    }
}

// wrong: not by N - 1
// - static_cast<double>(count)
// + static_cast<double>(count - 1)

// wrong: rounding has eaten the digits
// - d * (x - centre)
// + x * x
// - static_cast<double>(count)
// + static_cast<double>(count) - centre * centre
