/**
With $\theta = g + d$, the residuals are $(y - Xg) - Xd$, and the penalty is on the weights in
$d$. So ordinary ridge on the guess's residuals finds the correction. A guess for a bias does no
harm, because its correction is free and undoes it. Extra rows work as well, each with the
target $\sqrt{\lambda} g_i$ in place of 0. Either way, a penalty is a belief about the weights,
and $\lambda$ says how firmly you hold it.
*/
#include <exercise.hpp>

using namespace regress;

Vector ridge_towards(const Features& features, const Vector& y, const Vector& guess,
                     double lambda) {
    const Vector unexplained = y - predict(features, guess);
    return guess + least_squares(features, unexplained, lambda).theta;
}
