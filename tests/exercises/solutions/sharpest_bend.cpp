/**
This is power iteration. Each multiplication by $H$ makes the steepest part at least 1.1 times
larger beside every other, and 1.1 to the power 300 is over $10^{12}$. So $d$ ends as an
eigenvector, and if it goes in with length 1, it comes out with the eigenvalue as its length. The
irregular start makes it most unlikely that the steepest part is zero.

Since $H d$ is a difference of two gradients, this finds the stable rate of a model with millions
of parameters, whose Hessian nobody could store.
*/
#include <exercise.hpp>

using namespace regress;

double sharpest_bend(std::size_t p, const std::function<Vector(const Vector&)>& hessian_times) {
    Vector d(p);
    for (std::size_t i = 0; i < p; ++i) {
        d[i] = std::sin(static_cast<double>(i + 1));
    }
    for (int round = 0; round < 300; ++round) {
        d = hessian_times(d / norm_2(d));
    }
    return norm_2(d);
}
