/**
Each plain step multiplies the signed distance from the best weight by $1 - 2\eta S$. At the first
rate that factor is negative, so an odd number of steps ends on the far side of the valley. At the
limit it is −1: the weight hops for ever between the start and its mirror image, and the loss
never changes. A constant loss need not mean that descent has come to rest.

AdaGrad's first step divides the slope by its own size. So it moves downhill by exactly the rate,
however steep the ground is.
*/
#include <exercise.hpp>

constexpr double start = -4;
constexpr double best = 2.473;

double after_three_steps() {
    const double factor = 1 - 2 * 1e-6 * 873'408;
    return best + std::pow(factor, 3) * (start - best);
}

double at_the_limit() {
    return best - (start - best);
}

double after_adagrad() {
    return start + 3;
}
