/**
The mean of 240 rows averages four independent means of 60. Squaring its miss leaves four
squares over 16, since the mixed products average to zero: a quarter of the variance. So it
takes four times the data to halve the width of the fan. The mean prediction is the mean outcome of all
Pokémon for any number of rows, so the bias does not move. Data cannot mend a model that is too
stiff.
*/
#include <exercise.hpp>

double variance_factor() {
    return 4.0 / 16;
}

double bias_factor() {
    return 1;
}
