#include <check.hpp>

using namespace regress;
using namespace regress::check;

Line balanced_line(const Vector& x, const Vector& y, double w);

namespace {

void try_on(const Vector& x, const Vector& y, double w) {
    const Vector left_over = y - w * x;
    const double b = mean(left_over);
    Trial("balanced_line")
        .given("x", x)
        .given("y", y)
        .given("w", w)
        .mistake(Line{sum(left_over), w},
                 "That is a sum where a mean is needed: the bias counts once for each example.")
        .mistake(Line{-b, w}, "The sign of the bias is flipped.")
        .mistake(Line{mean(y), w}, "That bias ignores the part of y that w * x explains.")
        .mistake(Line{w, b}, "A Line is {b, w}: the bias comes first.")
        .otherwise("The residuals of your line do not add up to zero, or its weight is not w.")
        .expect(Line{b, w}, [&] { return balanced_line(x, y, w); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_examples) {
    try_on(vector_of({1, 2, 6}), vector_of({7, 8, 18}), 2);
    try_on(vector_of({4}), vector_of({3}), -1);
    Generator generator(1);
    for (std::size_t count = 2; count < 20; ++count) {
        const Vector x = whole_numbers(generator, count, 10, 600);
        try_on(x, whole_numbers(generator, count, 10, 1500), x[0] / 100);
    }
}

// wrong: sum where a mean
// - mean(y) - w * mean(x)
// + sum(y) - w * sum(x)

// wrong: sign of the bias
// - mean(y) - w * mean(x)
// + w * mean(x) - mean(y)
