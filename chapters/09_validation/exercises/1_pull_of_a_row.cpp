/**
Predict: the pull of one row

The best line through the lecture's ten rows passes 161.7 below row 10, the strongest Pokémon.
That row's leverage is 0.618. Work out the three numbers below on paper, to within 1%.

Then check the first with `regress-validation --degree 1 --leave-out 10`, and the last with
`regress-validation --json | grep leverage_sum`.
*/
#include <exercise.hpp>

// By how much does the line fitted without row 10 miss it? That is its held-out residual.
double miss_of_row_10() {
    return 0;
}

// Suppose that row 10's target had been 100 higher. What would its ordinary residual be, with
// the line fitted again to all ten rows?
double residual_after_nudge() {
    return 0;
}

// What do the line's ten leverages add up to? Use the chapter's formula for a line.
double sum_of_leverages() {
    return 0;
}
