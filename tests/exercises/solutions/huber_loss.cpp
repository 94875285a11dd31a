/**
At $r = \delta$ the parabola has the height $\delta^2$ and the slope $2\delta$, which fix the
tangent. The slope of an example's cost is how hard it pulls on the line. Here the pull grows
with the miss up to $2\delta$ and then grows no more: a typing error of a million pulls no
harder than a miss of $\delta$.

So choose $\delta$ near the largest miss that you would still believe. With a huge $\delta$ this
is the squared loss, and with a tiny one it is nearly $2\delta$ times the sum of the absolute
errors. Most books halve the whole formula, which changes no line's rank.
*/
#include <exercise.hpp>

using namespace regress;

double huber_loss(const Vector& y, const Vector& y_hat, double delta) {
    double total = 0;
    for (const double r : residuals(y, y_hat)) {
        const double size = std::abs(r);
        total += size <= delta ? r * r : delta * delta + 2 * delta * (size - delta);
    }
    return total;
}
