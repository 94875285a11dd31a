/**
Stretch: let the lasso choose the lags

We took the latest lags, all of them. But perhaps only a few matter, such as now and this time
yesterday. With 24 lags there are 16 million subsets, too many to validate. The lasso of
[exercise 6.5](@ref regularization#exercises) offers a short list: as its $\lambda$ falls, weights leave
zero a few at a time.

The series has no gaps. Forecast one hour ahead, from a free bias and lags 0 to `lags - 1`, on every hour
that has them and a target. The lags share one unit, so do not rescale them. The loss is

$$ \sum (y - \hat y)^2 + \lambda \sum |w_k|. $$

1. Work out $\lambda_\text{max}$, the smallest $\lambda$ at which every weight is 0. It has a formula.
2. Halve $\lambda$ and fit, again and again, until at least `wanted` weights are not 0.
3. Return the lags of those weights, smallest first.

Lags are all far from zero and much alike, which makes coordinate descent crawl. So first subtract each
column's mean, and the targets' too, and drop the bias. Then 100 rounds for each $\lambda$ are plenty.
*/
#include <exercise.hpp>

using namespace regress;

Rows lasso_lags(const Vector& series, std::size_t lags, std::size_t wanted) {
    not_written_yet();
}
