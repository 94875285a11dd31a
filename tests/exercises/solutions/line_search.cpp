/**
A move of $\alpha$ times the direction $d$ raises the predictions by $\alpha a$, where $a = X d$. The loss
becomes $L - 2\alpha \sum r a + \alpha^2 \sum a^2$, which is lowest at $\alpha = \sum r a / \sum a^2$. Staying
put is one of the choices, so the loss can never rise, and this descent cannot diverge.

Yet the best step is not the best route. A step ends where its direction has become level, which
is along a contour, so the next gradient is at a right angle to it. In a long, thin valley the
path is generally a zigzag of short steps. Line search cures a badly chosen rate, but not a badly
shaped valley.
*/
#include <exercise.hpp>

using namespace regress;

Vector line_search(const Matrix& x, const Vector& y, const Vector& start, std::size_t steps) {
    Vector theta = start;
    for (std::size_t step = 0; step < steps; ++step) {
        const Vector r = y - times(x, theta);
        Vector downhill(theta.size(), 0.0);
        for (std::size_t i = 0; i < theta.size(); ++i) {
            downhill[i] = 2 * inner_prod(r, column(x, i));
        }
        const Vector a = times(x, downhill);
        const double squares = inner_prod(a, a);
        if (squares == 0) {
            break;
        }
        theta += inner_prod(r, a) / squares * downhill;
    }
    return theta;
}
