/**
Find the bug: a signal from pure noise

Here is a recipe for a table with many columns. Choose the one column that fits the targets
best, and predict $\hat y = w x$ from it alone. `recipe_misses` should return the recipe's
leave-one-out residual, observed minus predicted, for each row.

We tried it on 12 rows and 200 columns of random numbers, with random targets. Nothing can
predict those, yet by those residuals the recipe did clearly better than always answering 0.
Mend the validation, and leave the recipe as it is. You may assume that no entry of `x` is 0.
*/
#include <exercise.hpp>

using namespace regress;

// The column whose line through the origin fits y best; the first, if several tie.
std::size_t best_column(const Matrix& x, const Vector& y) {
    Vector losses(x.size2());
    for (std::size_t j = 0; j < x.size2(); ++j) {
        const Vector v = column(x, j);
        losses[j] = squared_loss(y, inner_prod(v, y) / inner_prod(v, v) * v);
    }
    return static_cast<std::size_t>(std::min_element(losses.begin(), losses.end()) -
                                    losses.begin());
}

Vector recipe_misses(const Matrix& x, const Vector& y) {
    const std::size_t chosen = best_column(x, y);
    Vector misses(y.size());
    for (std::size_t n = 0; n < y.size(); ++n) {
        Rows others;
        for (std::size_t m = 0; m < y.size(); ++m) {
            if (m != n) {
                others.push_back(m);
            }
        }
        const Matrix kept_x = pick(x, others);
        const Vector kept_y = pick(y, others);
        const Vector v = column(kept_x, chosen);
        const double w = inner_prod(v, kept_y) / inner_prod(v, v);
        misses[n] = y[n] - w * x(n, chosen);
    }
    return misses;
}
