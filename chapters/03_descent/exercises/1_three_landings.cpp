/**
Predict: three landings

Hold the bias at −120 and start from $w = -4$. On the ten Pokémon $S = 873{,}408$, and the best
weight for that bias is 2.473. With a calculator, and without computing a single slope, say where
each of these descents leaves $w$. Two decimal places are enough. Then run them:

- `regress-descent --hold-b --rate 1e-6 --steps 3`
- `regress-descent --hold-b --rate 1.14494e-6 --steps 101`
- `regress-descent --hold-b --optimizer adagrad --rate 3 --steps 1`
*/
#include <exercise.hpp>

// Three plain steps at the rate 0.000001.
double after_three_steps() {
    return 0;
}

// 101 plain steps at the rate 1/S, the very limit of stability.
double at_the_limit() {
    return 0;
}

// One step of AdaGrad at the rate 3.
double after_adagrad() {
    return 0;
}
