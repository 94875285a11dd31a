/**
The *hinge* $\max(0, x - k)$ is 0 up to the knot $k$ and has slope 1 after it, so its weight is
the change of slope there. Both parts are 0 at the knot, so the pieces meet whatever the weights
are. The model is called a *linear spline*. Between knots and beyond the last it runs straight,
so it cannot swing as a polynomial does. But it can still overfit, if a piece has too few
examples.
*/
#include <exercise.hpp>

using namespace regress;

Matrix hinge_features(const Vector& x, const Vector& knots) {
    Matrix m(x.size(), 2 + knots.size());
    for (std::size_t n = 0; n < x.size(); ++n) {
        m(n, 0) = 1;
        m(n, 1) = x[n];
        for (std::size_t k = 0; k < knots.size(); ++k) {
            m(n, 2 + k) = std::max(0.0, x[n] - knots[k]);
        }
    }
    return m;
}
