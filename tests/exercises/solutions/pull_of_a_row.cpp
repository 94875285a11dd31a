/**
Row 10 has pulled the line most of the way towards itself, so its held-out residual is well over
twice its ordinary one. Of a further 100, the line follows 61.8, and only the rest shows in the
residual. A wrong target in a row of high leverage is therefore hard to spot from the training
residuals.

Each term of the line's formula adds up to 1 over the rows. In the same way the leverages of any fit
add up to its number of parameters, if its columns are independent. Let $p$ count those parameters, the bias among them, and not the
features. With $N$ rows the average leverage is $p / N$, which is why training error flatters a
large model more than a small one.
*/
#include <exercise.hpp>

double miss_of_row_10() {
    return 161.7 / (1 - 0.618);
}

double residual_after_nudge() {
    return 161.7 + 100 * (1 - 0.618);
}

double sum_of_leverages() {
    return 2;
}
