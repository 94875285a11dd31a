/**
The normal equations are linear in the targets, so the change in the fit is the fit to the
change: the targets 0, 0 and 30. The constant shares the nudge among three examples. The line
tilts as well. The parabola must pass through all three points, and at CP 400, outside the data,
it has tripled the nudge. Had the nudge been noise, the most flexible model would have suffered
most.
*/
#include <exercise.hpp>

double rise_at_degree_0() {
    return 30.0 / 3;
}

double rise_at_degree_1() {
    const double slope = 100.0 * 30 / (100 * 100 + 100 * 100);
    return 10 + slope * (400 - 200);
}

double rise_at_degree_2() {
    const double c = 30.0 / ((300 - 100) * (300 - 200));
    return c * (400 - 100) * (400 - 200);
}
