/**
Choosing the column is part of the fit, so it must be done again in each round, without the
held-out row. Among 200 random columns, some will match 12 random targets by luck. If the choice
sees all the rows, the column was picked partly *because* it suits the held-out one, and its
residual is small for no good reason.

Mended, the validation tells the truth: on noise, the recipe does worse on average than
answering 0.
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
        const std::size_t chosen = best_column(kept_x, kept_y);
        const Vector v = column(kept_x, chosen);
        const double w = inner_prod(v, kept_y) / inner_prod(v, v);
        misses[n] = y[n] - w * x(n, chosen);
    }
    return misses;
}
