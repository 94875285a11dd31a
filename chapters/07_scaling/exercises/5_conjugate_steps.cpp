/**
Stretch: momentum with nothing to tune

Momentum needs a rate and a $\beta$. On a squared loss, the best of both can be worked out afresh
at every step. The gradient at $\theta$ is $H \theta - a$, where $a = 2 X^\top y$ is given, and
`hessian_times(u)` gives $H u$. Each such call costs a pass over the data.

Start at $\theta = 0$, and keep a direction $u$, at first minus the gradient $g$. Then repeat:

1. Move $\theta$ by $\alpha u$, with the $\alpha$ that makes the loss least along $u$. There the
   new gradient, $g + \alpha H u$, is at a right angle to $u$.
2. Replace $u$ by $\beta u$ minus the new gradient. Choose $\beta$ so that the new direction is at
   a right angle to the old $H u$. Then moving along it will not spoil what step 1 achieved.

Return $\theta$ once the gradient is no longer than a millionth of the length of $a$, which may be
at once. You may call `hessian_times` 100 times. The largest problem has 300 parameters and a
condition number near 100, for which plain descent needs several times as many.

Two vectors are at a right angle when `inner_prod(u, v)` is zero, and `norm_2(u)` is a length.
*/
#include <exercise.hpp>

using namespace regress;

Vector conjugate_steps(const std::function<Vector(const Vector&)>& hessian_times,
                       const Vector& a) {
    not_written_yet();
}
