/**
The made-up example for $w_j$ has the residual $0 - \sqrt\lambda \, w_j$, whose square is that
weight's penalty. So ridge is least squares on a longer table. Adding $\lambda$ to the weights'
places on the diagonal of $A$ gives the same answer.
*/
#include <build.hpp>

namespace chapter6 {

double ridge_loss(const Matrix& x, const Vector& y, const Vector& theta, double lambda,
                  std::size_t biases) {
    double penalty = 0;
    for (std::size_t i = biases; i < theta.size(); ++i) {
        penalty += theta[i] * theta[i];
    }
    return chapter2::squared_loss(y, chapter1::predict(x, theta)) + lambda * penalty;
}

Vector ridge(const Matrix& x, const Vector& y, double lambda, std::size_t biases) {
    const std::size_t rows = x.size1();
    Matrix longer(rows + x.size2(), x.size2(), 0.0);
    Vector targets(rows + x.size2(), 0.0);
    for (std::size_t n = 0; n < rows; ++n) {
        row(longer, n) = row(x, n);
        targets[n] = y[n];
    }
    for (std::size_t j = biases; j < x.size2(); ++j) {
        longer(rows + j, j) = std::sqrt(lambda);
    }
    return chapter4::least_squares(longer, targets);
}

} // namespace chapter6
