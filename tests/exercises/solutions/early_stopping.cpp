/**
Descent moves fastest in the directions that the data pins down well, where the loss is steeply
curved. The poorly supported ones come last, and they are the ones that ridge shrinks most. So
the number of steps is a hyperparameter much like $1 / \lambda$, and one descent tries all of
its values. The held-out examples have now made a choice, so their error is optimistic: they
cannot also be the test set.
*/
#include <exercise.hpp>

using namespace regress;

Vector stop_early(const Features& train, const Vector& train_y, const Features& held,
                  const Vector& held_y, double rate, std::size_t steps) {
    const auto score = [&](const Vector& at) {
        return squared_loss(held_y, predict(held, at));
    };
    Vector theta(train.terms.size(), 0.0);
    Vector best = theta;
    for (std::size_t step = 0; step < steps; ++step) {
        theta -= rate * squared_loss_slope(train, train_y, theta).gradient;
        if (score(theta) < score(best)) {
            best = theta;
        }
    }
    return best;
}
