/**
A lift of $d$ turns each residual $r$ into $r - d$, so their sum falls by $Nd$. Each square
becomes $r^2 - 2dr + d^2$, so the loss changes by $Nd^2 - 2d \sum r$. That parabola is lowest at
$d = \sum r / N$, the lift that makes the residuals sum to zero.

So the plain sum, useless as a score, is good for something after all: it says which way to move
the bias, and how far. Chapter 3 meets it again as the slope of the loss.
*/
#include <exercise.hpp>

double sum_after_lift() {
    return 141 - 10 * 20;
}

double change_in_loss() {
    return 10 * 20 * 20 - 2 * 20 * 141;
}

double best_bias() {
    return -160 + 141.0 / 10;
}
