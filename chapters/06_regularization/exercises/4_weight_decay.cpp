/**
Find the bug: weight decay

This function should take one step of plain descent on the ridge loss, written as weight decay.
Its author was careful to spare the bias, and tested it with $\lambda = 0$. Yet with a positive
$\lambda$, repeating the step never leads to the ridge fit. There are two bugs.

Column `i` is a weight's if `features.terms[i].role == Role::weight`.
*/
#include <exercise.hpp>

using namespace regress;

Vector decay_step(const Features& features, const Vector& y, Vector theta, double rate,
                  double lambda) {
    for (std::size_t i = 1; i < theta.size(); ++i) {
        theta[i] *= 1 - 2 * rate * lambda;
    }
    theta -= rate * squared_loss_slope(features, y, theta).gradient;
    return theta;
}
