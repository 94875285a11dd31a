/**
With every weight at 0 the residuals are the centred targets, so no weight moves until $\lambda / 2$ falls
below the largest pull. Each fit starts from the last one's weights, a *warm start*, and the fits together
are the *lasso path*. Ranking the lags by their correlation with the target would choose near-copies of the
best one. The lasso asks what each adds to the others. Forward validation can then choose among the path's
few subsets, provided that each round finds its own path.
*/
#include <exercise.hpp>

using namespace regress;

Vector centred(const Vector& v) {
    return v - Vector(v.size(), mean(v));
}

Rows lasso_lags(const Vector& series, std::size_t lags, std::size_t wanted) {
    const std::size_t end = series.size();
    Vector r = centred(subrange(series, lags, end)); // The residuals, while all weights are 0.
    std::vector<Vector> columns;
    double lambda = 0;
    for (std::size_t k = 0; k < lags; ++k) {
        columns.push_back(centred(subrange(series, lags - 1 - k, end - 1 - k)));
        lambda = std::max(lambda, 2 * std::abs(inner_prod(columns[k], r)));
    }
    Vector w(lags, 0.0);
    Rows chosen;
    while (chosen.size() < wanted) {
        lambda /= 2;
        for (int round = 0; round < 100; ++round) {
            for (std::size_t k = 0; k < lags; ++k) {
                const Vector& c = columns[k];
                r += w[k] * c;
                const double pull = inner_prod(c, r);
                w[k] = (pull - std::clamp(pull, -lambda / 2, lambda / 2)) / inner_prod(c, c);
                r -= w[k] * c;
            }
        }
        chosen.clear();
        for (std::size_t k = 0; k < lags; ++k) {
            if (w[k] != 0) {
                chosen.push_back(k);
            }
        }
    }
    return chosen;
}
