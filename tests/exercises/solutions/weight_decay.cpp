/**
Skipping column 0 spares one bias, but a model may have several, anywhere, or none. The roles
say which they are. The second bug is subtler: the gradient was measured after the weights had
shrunk. Both parts of a step must be worked out at the same place. Otherwise they do not cancel
at the ridge fit, and the descent settles somewhere else, which depends on the learning rate.
*/
#include <exercise.hpp>

using namespace regress;

Vector decay_step(const Features& features, const Vector& y, Vector theta, double rate,
                  double lambda) {
    const Vector gradient = squared_loss_slope(features, y, theta).gradient;
    for (std::size_t i = 0; i < theta.size(); ++i) {
        if (features.terms[i].role == Role::weight) {
            theta[i] *= 1 - 2 * rate * lambda;
        }
    }
    return theta - rate * gradient;
}
