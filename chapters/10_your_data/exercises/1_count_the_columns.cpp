/**
Predict: count the columns

The book's table has four species, and `cp` and `hp` are numbers. How many coefficients does
each of these formulas have? Count the intercept too, if there is one.

Think about which different curves each formula must be able to draw. Then check with, for
example, `regress-fit data/simulated.csv 'cp_new ~ species*poly(cp, 2)'`.
*/
#include <exercise.hpp>

// cp_new ~ species*poly(cp, 2)
int with_parabolas() {
    return 0;
}

// cp_new ~ species:cp + hp
int with_slopes_alone() {
    return 0;
}

// cp_new ~ species*cp*hp - 1
int without_intercept() {
    return 0;
}
