/**
Implement: a little bias on purpose

`y_hat[k]` is what the model trained in world $k$ predicts for one Pokémon, whose conditional
mean is `y_star`. Suppose that we multiply every world's prediction by the same number $c$. Work out what
that does to the bias and to the variance, and return the $c$ that makes bias² + variance least.
It may be any number. If every prediction is 0, return 1. Then try it on paper for a model with
no bias, say predictions 1 and 3 for the conditional mean 2. Is the best $c$ equal to 1?
*/
#include <exercise.hpp>

using namespace regress;

double best_shrinkage(const Vector& y_hat, double y_star) {
    not_written_yet();
}
