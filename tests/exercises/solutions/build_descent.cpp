/**
Both descents ask only for a gradient, and take all its slopes before any parameter moves. AdaGrad
adds one thing to remember for each parameter: the sum of its squared slopes.
*/
#include <build.hpp>

namespace chapter3 {

Vector gradient(const Matrix& x, const Vector& y, const Vector& theta) {
    const Vector r = y - chapter1::predict(x, theta);
    Vector g(theta.size(), 0.0);
    for (std::size_t i = 0; i < x.size2(); ++i) {
        for (std::size_t n = 0; n < x.size1(); ++n) {
            g[i] += -2 * r[n] * x(n, i);
        }
    }
    return g;
}

Vector descend(const Matrix& x, const Vector& y, Vector theta, double rate, std::size_t steps) {
    for (std::size_t step = 0; step < steps; ++step) {
        theta -= rate * gradient(x, y, theta);
    }
    return theta;
}

Vector adagrad(const Matrix& x, const Vector& y, Vector theta, double rate, std::size_t steps) {
    Vector squares(theta.size(), 0.0);
    for (std::size_t t = 0; t < steps; ++t) {
        const Vector slopes = gradient(x, y, theta);
        for (std::size_t i = 0; i < theta.size(); ++i) {
            squares[i] += slopes[i] * slopes[i];
            theta[i] -= rate * slopes[i] / std::sqrt(squares[i]);
        }
    }
    return theta;
}

} // namespace chapter3
