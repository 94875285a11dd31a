/**
Implement: balance a line

A friend tells you the weight w, and leaves the bias to you. Choose it so that the line runs
through the middle of the points: the residuals, with their signs, must add up to zero.

`x` and `y` hold the inputs and the targets of one or more examples. `x.size()` is their number,
and `x[n]` is one element.
*/
#include <exercise.hpp>

using namespace regress;

Line balanced_line(const Vector& x, const Vector& y, double w) {
    not_written_yet();
}
