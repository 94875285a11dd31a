/**
This is the method of conjugate gradients. With $h = H u$, the first right angle says
$u \cdot (g + \alpha h) = 0$, and the second says $(\beta u - g) \cdot h = 0$; solve them for
$\alpha$ and $\beta$. The gradient is updated from $h$ too, so a round costs one pass.

No step undoes an earlier one, so in exact arithmetic $p$ steps solve a problem with $p$
parameters, however thin its valley. And the steps needed for each digit grow only as
$\sqrt\kappa$, where plain descent's grow as $\kappa$. Least-squares problems that are too large
for QR are solved by methods of this family.
*/
#include <exercise.hpp>

using namespace regress;

Vector conjugate_steps(const std::function<Vector(const Vector&)>& hessian_times,
                       const Vector& a) {
    Vector theta(a.size(), 0.0);
    Vector g = -a;
    Vector u = a;
    while (norm_2(g) > 1e-6 * norm_2(a)) {
        const Vector h = hessian_times(u);
        const double alpha = -inner_prod(u, g) / inner_prod(u, h);
        theta += alpha * u;
        g += alpha * h;
        const double beta = inner_prod(g, h) / inner_prod(u, h);
        u = beta * u - g;
    }
    return theta;
}
