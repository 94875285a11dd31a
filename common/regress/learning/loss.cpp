#include <regress/learning/loss.hpp>

#include <cmath>

namespace regress {

Vector residuals(const Vector& y, const Vector& y_hat) {
    return y - y_hat;
}

double squared_loss(const Vector& y, const Vector& y_hat) {
    const Vector r = residuals(y, y_hat);
    return inner_prod(r, r);
}

double rmse(const Vector& y, const Vector& y_hat) {
    return std::sqrt(squared_loss(y, y_hat) / static_cast<double>(y.size()));
}

double mae(const Vector& y, const Vector& y_hat) {
    return norm_1(residuals(y, y_hat)) / static_cast<double>(y.size());
}

double lecture_error(const Vector& y, const Vector& y_hat) {
    return std::sqrt(squared_loss(y, y_hat)) / static_cast<double>(y.size());
}

Slope squared_loss_slope(const Features& features, const Vector& y, const Vector& theta) {
    const Vector r = residuals(y, predict(features, theta));
    return {inner_prod(r, r), -2.0 * transposed_times(features.x, r)};
}

Slope ridge_loss_slope(const Features& features, const Vector& y, const Vector& theta,
                       double lambda) {
    const Slope fit = squared_loss_slope(features, y, theta);
    const Vector w = weights_of(features, theta);
    return {fit.loss + lambda * inner_prod(w, w), fit.gradient + 2 * lambda * w};
}

} // namespace regress
