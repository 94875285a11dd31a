/**
With four rows, $s^2 = 4 / 2$ and $\mathbf u \cdot \mathbf u = 20$. With eight, $s^2 = 8 / 6$ and
$\mathbf u \cdot \mathbf u = 40$. The error shrinks though we have learnt nothing, because the
formula takes each row's noise to be independent, and a copy's is not. Measuring the same Pokémon
twice misleads it in the same way.
*/
#include <exercise.hpp>

double error_with_four() {
    return std::sqrt(4.0 / 2 / 20);
}

double top_of_interval() {
    return 2 + 4.303 * error_with_four();
}

double error_with_eight() {
    return std::sqrt(8.0 / 6 / 40);
}
