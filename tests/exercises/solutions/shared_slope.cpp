/**
Each line passes through its own species' average example, which leaves the loss
$50(2 - w)^2 + 450(1 - w)^2$. Its minimum is an average of the two slopes, weighted by each
species' spread of CP, $\sum (x - \bar x)^2$. The Weedles are no more numerous, but they lie
three times as far apart, and so have nine times the say.
*/
#include <exercise.hpp>

double best_shared_slope() {
    return (50.0 * 2 + 450.0 * 1) / (50 + 450);
}

double pidgey_bias() {
    return 40 - best_shared_slope() * 15;
}
