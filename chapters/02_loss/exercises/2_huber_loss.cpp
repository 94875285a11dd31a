/**
Implement: the best of both losses

Squares have no corner, and absolute values resist outliers. The *Huber loss* does both. Choose
a positive threshold $\delta$ ("delta"). A residual $r$ between $-\delta$ and $\delta$ costs
$r^2$, as usual. Beyond that, on either side, the cost leaves the parabola and carries straight
on along its tangent, with no jump and no corner. Work out the formula for those straight parts,
and return the sum of the costs of all the examples.

`y` holds the targets and `y_hat` the predictions. `std::abs(r)` is the size of $r$.
*/
#include <exercise.hpp>

using namespace regress;

double huber_loss(const Vector& y, const Vector& y_hat, double delta) {
    not_written_yet();
}
