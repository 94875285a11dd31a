/**
Implement: stop early

A descent that starts from zero needs time to grow large weights. So stopping it early keeps
them short, with no penalty at all. To know when to stop, watch some examples that are *held
out*: they take no part in the steps.

Start with every parameter at 0, and take `steps` steps of plain descent on the training
examples' squared loss, with learning rate `rate`. Of all the places visited, the start and the
end included, return the one with the least squared loss on the held-out examples. Of equals,
take the earliest.

`squared_loss_slope(features, y, theta)` has the members `loss` and `gradient`, and
`Vector theta(train.terms.size(), 0.0)` is the start.
*/
#include <exercise.hpp>

using namespace regress;

Vector stop_early(const Features& train, const Vector& train_y, const Features& held,
                  const Vector& held_y, double rate, std::size_t steps) {
    not_written_yet();
}
