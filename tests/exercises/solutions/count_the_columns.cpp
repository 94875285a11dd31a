/**
The first formula gives each of four species a parabola, which takes three numbers. The second
has an intercept, a weight for `hp` and four slopes: with no plain `cp` to serve as the
baseline's slope, no species can be left out.

In the third, each species has a height and weights for `cp`, `hp` and their product. The `- 1`
removes the intercept, but the baseline then gets its own indicator back. The coefficients
change their meaning, and the predictions stay as they were. Counts multiply under `*`, so a
short formula can easily ask for more than six Eevees can tell.
*/
#include <exercise.hpp>

int with_parabolas() {
    return 4 * 3;
}

int with_slopes_alone() {
    return 1 + 4 + 1;
}

int without_intercept() {
    return 4 * 2 * 2;
}
