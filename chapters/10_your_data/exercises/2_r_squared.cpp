/**
Implement: R² on new rows

Return the R² of the predictions `y_hat` for the test targets `y`: the share that they remove of
the loss of always answering the mean of `y`. The targets are not all equal.

You may meet R² described as "the squared correlation", or as the variance of the predictions
over that of the targets. Those agree with it for least squares with an intercept, on its own
training rows. But these predictions may come from anywhere, and may be terrible. The targets
may also be large and close together, like times counted in seconds since 1970.

`mean(v)` is the mean of a vector, `v.size()` its length and `v[n]` an element.
*/
#include <exercise.hpp>

using namespace regress;

double r_squared(const Vector& y, const Vector& y_hat) {
    not_written_yet();
}
