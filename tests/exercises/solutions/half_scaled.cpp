/**
Subtracting the mean makes $T$ zero, so the valley lies along the axes and the curvatures are the
Hessian's diagonal, $2N$ and $2S$. The new input has standard deviation 15.6, so
$S = N \times 15.6^2$. The condition number is therefore the square of the standard deviation: a
feature that is ten times too large costs a hundred times the steps.
*/
#include <exercise.hpp>

double half_scaled_kappa() {
    return 15.6 * 15.6;
}

double half_scaled_limit() {
    return 2 / (2 * 10 * 15.6 * 15.6);
}
