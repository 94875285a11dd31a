#include <check.hpp>

using namespace regress;
using namespace regress::check;

double cautious_guess(const Vector& y, double too_high, double too_low);

namespace {

double pinball(const Vector& y, double guess, double above, double below) {
    return sum(each(y, [&](double target) {
        return std::max(above * (guess - target), below * (target - guess));
    }));
}

double best_target(const Vector& y, double above, double below) {
    return *std::min_element(y.begin(), y.end(), [&](double one, double other) {
        return pinball(y, one, above, below) < pinball(y, other, above, below);
    });
}

void try_on(const Vector& y, double too_high, double too_low) {
    const auto call = [&] { return cautious_guess(y, too_high, too_low); };
    Trial trial("cautious_guess");
    trial.given("y", y).given("too_high", too_high).given("too_low", too_low);
    const double best = best_target(y, too_high, too_low);
    const Answer least = pinball(y, best, too_high, too_low);
    if (least.matches(pinball(y, trial.run(call), too_high, too_low), 1e-7)) {
        return; // It may be another guess that ties.
    }
    trial.mistake(mean(y), "That is the mean, which is the best guess under the squared loss.")
        .mistake(best_target(y, too_low, too_high),
                 "That would be best with the prices swapped. `too_high` is paid when the "
                 "guess lies above a target.")
        .mistake(best_target(y, 1, 1), "That is the median, which is best for equal prices.")
        .otherwise("The expected guess has a smaller loss than yours. Score both on paper.")
        .expect(best, call);
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_targets) {
    try_on(vector_of({40, 10, 200, 30, 20}), 3, 1);
    try_on(vector_of({6, 1, 2}), 1, 1);
    try_on(vector_of({8, 1, 2, 4}), 1, 1);
    try_on(vector_of({-7}), 1, 5);
    try_on(vector_of({5, 9, 5, 5}), 1, 100);
    try_on(vector_of({5, 9, 2, 5}), 100, 1);
    Generator generator(3);
    for (std::size_t count = 2; count < 25; ++count) {
        const Vector prices = real_numbers(generator, 2, 0.1, 5);
        try_on(real_numbers(generator, count, -500, 1500), prices[0], prices[1]);
    }
}

// wrong: prices swapped
// - = too_low /
// + = too_high /

// wrong: the median
// - too_low / (too_low + too_high)
// + 0.5

// wrong: the mean
// - targets[static_cast<std::size_t>(passed) - 1]
// + mean(y)
