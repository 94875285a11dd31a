/**
With mean $\mu$, variance $v$ and conditional mean $y^*$, the error is $(c\mu - y^*)^2 + c^2 v$, which is
least at $c = \mu y^* / (\mu^2 + v)$. With no bias, $\mu = y^*$, and so $c$ is below 1 whenever
there is any variance: 0.8 in the example.

The first bit of shrinking costs almost no bias², as a square is flat near 0, while it cuts the
variance at once. Ridge lives on this bargain.
*/
#include <exercise.hpp>

using namespace regress;

double best_shrinkage(const Vector& y_hat, double y_star) {
    const double mu = mean(y_hat);
    const double variance = mean(each(y_hat, [&](double y) { return (y - mu) * (y - mu); }));
    const double denominator = mu * mu + variance;
    return denominator == 0 ? 1 : mu * y_star / denominator;
}
