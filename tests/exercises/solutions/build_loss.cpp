/**
The search never looks inside the loss, so it would work for any other. Its price is in the two
loops: a third parameter would need a third.
*/
#include <build.hpp>

namespace chapter2 {

double squared_loss(const Vector& y, const Vector& y_hat) {
    double loss = 0;
    for (std::size_t n = 0; n < y.size(); ++n) {
        const double residual = y[n] - y_hat[n];
        loss += residual * residual;
    }
    return loss;
}

double rmse(const Vector& y, const Vector& y_hat) {
    return std::sqrt(squared_loss(y, y_hat) / static_cast<double>(y.size()));
}

Vector grid_search(const Vector& x, const Vector& y, const Vector& biases,
                   const Vector& weights) {
    const Matrix design = chapter1::design(x);
    Vector best;
    double least = std::numeric_limits<double>::infinity();
    for (const double b : biases) {
        for (const double w : weights) {
            const Vector theta = vector_of({b, w});
            const double loss = squared_loss(y, chapter1::predict(design, theta));
            if (loss < least) {
                least = loss;
                best = theta;
            }
        }
    }
    return best;
}

} // namespace chapter2
