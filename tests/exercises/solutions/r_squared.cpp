/**
R² compares two losses, and the mean is just another model. Predictions that are all too high by
the same amount are perfectly correlated with the targets, and have just their spread, so both
other descriptions would award them 1. This one charges for the miss, and goes below 0 if the
mean would have done better.

Subtracting the mean before squaring keeps the digits. The shortcut $\sum y^2 - N \bar y^2$ takes the
difference of two huge numbers, and for large targets leaves only rounding error.
*/
#include <exercise.hpp>

using namespace regress;

double r_squared(const Vector& y, const Vector& y_hat) {
    const Vector flat(y.size(), mean(y));
    return 1 - squared_loss(y, y_hat) / squared_loss(y, flat);
}
