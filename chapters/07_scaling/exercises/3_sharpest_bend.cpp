/**
Implement: the steepest curvature

The chapter's quadratic for the curvatures serves two parameters. Find the largest curvature for any
number $p$ of them, without seeing the Hessian $H$: `hessian_times(d)` gives you $H d$, for any
vector $d$ of $p$ elements. (It is how much the gradient changes when the parameters move by $d$.)

Any $d$ is a sum of parts along the eigenvectors. What happens to the shares of those parts when
you multiply by $H$ again and again? Return the largest eigenvalue, right to five digits. It is
positive, at most $10^{30}$, and at least 1.1 times any different one. Beware of a start that has
no part along the steepest direction: that direction can be as neat as $(1, -1)$ or $(0, 1)$.

`norm_2(d)` is the length of $d$, `d / 2.0` divides every element, and `Vector d(p, 0.0)` is
zeros.
*/
#include <exercise.hpp>

using namespace regress;

double sharpest_bend(std::size_t p, const std::function<Vector(const Vector&)>& hessian_times) {
    not_written_yet();
}
