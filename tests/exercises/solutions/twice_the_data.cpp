/**
The weight is $\sum uv / (\sum u^2 + \lambda)$. Copying the examples doubles both sums but not
$\lambda$, so the weight moves back towards the unpenalised $500 / 200$. The squared loss grows
with the data and the penalty does not: enough evidence outvotes any fixed price. Some libraries
average the squared residuals where we add them, and then their $\lambda$ is our $\lambda / N$.
*/
#include <exercise.hpp>

double weight_with_three() {
    return 500.0 / (200 + 600);
}

double weight_with_six() {
    return 1000.0 / (400 + 600);
}

double matching_lambda() {
    return 2 * 600;
}
