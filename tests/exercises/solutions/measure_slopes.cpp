/**
Nudging both ways makes the curve's bend cancel: on a parabola the answer is exact, and elsewhere
its error shrinks with the square of the nudge. Yet too small a nudge subtracts two nearly equal
losses, and leaves mostly rounding error. An `h` of about 0.00001 is a usual compromise.

Why derive gradients at all, then? Because this one costs two passes over the data for each
parameter, where calculus gets all the slopes from one set of residuals. Descend with the
formula, and use this once to check it.
*/
#include <exercise.hpp>

using namespace regress;

Vector measure_slopes(const std::function<double(const Vector&)>& loss, const Vector& theta,
                      double h) {
    Vector slopes(theta.size(), 0.0);
    for (std::size_t i = 0; i < theta.size(); ++i) {
        const double nudge = h * std::max(std::abs(theta[i]), 1.0);
        Vector up = theta;
        Vector down = theta;
        up[i] += nudge;
        down[i] -= nudge;
        slopes[i] = (loss(up) - loss(down)) / (2 * nudge);
    }
    return slopes;
}
