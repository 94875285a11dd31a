/**
Whatever the slope, a level's best line passes through that level's average example. Measuring
each example from its own level's averages therefore removes every bias, and leaves a problem
with one unknown. Statisticians call this the *within* estimator, because only differences
within a level bear on the slope. A level with one example has no say at all: its bias fits it
exactly, noise included, just as the Eevees' parameters nearly did.
*/
#include <exercise.hpp>

using namespace regress;

Vector level_means(const Rows& level, std::size_t count, const Vector& v) {
    Vector totals(count, 0.0);
    Vector sizes(count, 0.0);
    for (std::size_t n = 0; n < v.size(); ++n) {
        totals[level[n]] += v[n];
        sizes[level[n]] += 1;
    }
    return element_div(totals, sizes);
}

Vector fit_parallel(const Rows& level, std::size_t count, const Vector& x, const Vector& y) {
    const Vector mean_x = level_means(level, count, x);
    const Vector mean_y = level_means(level, count, y);
    const Vector u = x - pick(mean_x, level);
    const Vector v = y - pick(mean_y, level);
    const double w = inner_prod(u, v) / inner_prod(u, u);
    Vector theta = mean_y - w * mean_x;
    theta.resize(count + 1);
    theta[count] = w;
    return theta;
}
