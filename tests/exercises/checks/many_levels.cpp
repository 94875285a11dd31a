#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector fit_parallel(const Rows& level, std::size_t count, const Vector& x, const Vector& y);

namespace {

void expect_fit(Trial trial, const Vector& theta, const Rows& level, const Vector& x,
                const Vector& y) {
    const std::size_t count = theta.size() - 1;
    trial.given("level", level)
        .given("count", count)
        .given("x", x)
        .given("y", y)
        .otherwise("Each level's line must pass through that level's average example. Find the "
                   "slope, which comes last, from the distances to those averages.")
        .expect(theta, [&] { return fit_parallel(level, count, x, y); });
}

void try_on(const Rows& level, std::size_t count, const Vector& x, const Vector& y) {
    const Features is{pick(Matrix(ublas::identity_matrix<double>(count)), level),
                      std::vector<Term>(count, {"level", Role::bias})};
    const auto with_slopes = [&](double for_biases, double last) {
        Vector theta = least_squares(is, y - for_biases * x).theta;
        theta.resize(count + 1);
        theta[count] = last;
        return theta;
    };
    const double w = least_squares(is | feature("x", x), y).theta[count];
    const double pooled = least_squares(polynomial("x", x, 1), y).theta[1];
    expect_fit(Trial("fit_parallel")
                   .mistake(with_slopes(pooled, pooled),
                            "That is the slope of one line for everyone. Measure each example "
                            "from the averages of its own level.")
                   .mistake(with_slopes(0, w),
                            "The slope is right, but each bias is its level's average target. "
                            "A bias is the line's height at x = 0."),
               with_slopes(w, w), level, x, y);
}

// Three examples of each level, interleaved.
Rows levels_in_turn(std::size_t count) {
    Rows level(3 * count);
    for (std::size_t n = 0; n < level.size(); ++n) {
        level[n] = count - 1 - n % count;
    }
    return level;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_few_levels_then_twenty_thousand) {
    try_on({0, 0, 1, 1}, 2, vector_of({1, 3, 5, 7}), vector_of({10, 16, 2, 4}));
    try_on({2, 0, 2, 1, 2, 0}, 3, vector_of({1, 2, 4, 9, 7, 6}),
           vector_of({3, 8, 5, 1, 16, 9}));
    Generator generator(55);
    for (std::size_t count = 1; count <= 6; ++count) {
        const Vector x = real_numbers(generator, 3 * count, 10, 600);
        try_on(levels_in_turn(count), count, x,
               2 * x + real_numbers(generator, x.size(), -50, 50));
    }
    const std::size_t count = 20'000;
    const Rows level = levels_in_turn(count);
    const Vector theta = real_numbers(generator, count + 1, 1, 9);
    const Vector x = whole_numbers(generator, level.size(), 10, 600);
    expect_fit(Trial("fit_parallel"), theta, level, x, pick(theta, level) + theta[count] * x);
}

// wrong: one line for everyone
// - pick(mean_x, level)
// + Vector(x.size(), mean(x))
// - pick(mean_y, level)
// + Vector(y.size(), mean(y))

// wrong: average target
// - mean_y - w * mean_x
// + mean_y
