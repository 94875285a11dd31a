/**
Predict: lift the line

The good line has $b = -160$ and $w = 2.5$, and its ten residuals sum to 141. You need to know
nothing else about the data to work out the three numbers below. Make each function return its
number. Then compare `regress-loss --b -160 --w 2.5` with `regress-loss --b -140 --w 2.5`, and
try your best bias too.

Give each number to three significant digits or more.
*/
#include <exercise.hpp>

// Lift the line by 20, to b = -140. What do its residuals sum to now?
double sum_after_lift() {
    return 0;
}

// By how much does that lift change the loss L? A fall counts as negative.
double change_in_loss() {
    return 0;
}

// With w held at 2.5, which bias gives the least loss?
double best_bias() {
    return 0;
}
