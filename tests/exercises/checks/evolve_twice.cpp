#include <check.hpp>

using namespace regress;
using namespace regress::check;

Line both(const Line& first, const Line& second);

namespace {

void try_on(const Line& first, const Line& second) {
    const double w = first.w * second.w;
    Trial("both")
        .given("first", first)
        .given("second", second)
        .mistake(Line{first(second(0)), w}, "The order is reversed: `first` acts on x first.")
        .mistake(Line{first.b + second.b, w},
                 "The biases do not simply add: the first is multiplied by the second weight.")
        .mistake(Line{first.b + second.b, first.w + second.w},
                 "That is the sum of the lines. One line's output is the other's input.")
        .otherwise("Your line and second(first(x)) differ. Compare them at x = 0 and x = 1.")
        .expect(Line{second(first(0)), w}, [&] { return both(first, second); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_lines) {
    try_on({10, 2}, {5, 3});
    try_on({7, 0}, {1, -2});
    Generator generator(1);
    for (int round = 0; round < 20; ++round) {
        const Vector p = real_numbers(generator, 4, -9, 9);
        try_on({p[0], p[1]}, {p[2], p[3]});
    }
}

// wrong: order is reversed
// - second.b + second.w * first.b
// + first.b + first.w * second.b

// wrong: do not simply add
// - second.w * first.b
// + first.b
