/// @file
/// Ways to score predictions @f$ \hat y @f$ against the observed values @f$ y @f$.
#pragma once

#include <regress/learning/model.hpp>

namespace regress {

/// The residuals @f$ r^{(n)} = y^{(n)} - \hat y^{(n)} @f$.
Vector residuals(const Vector& y, const Vector& y_hat);

/// The loss @f$ L = \sum_n (r^{(n)})^2 @f$.
double squared_loss(const Vector& y, const Vector& y_hat);

/// The root mean squared error @f$ \sqrt{L / N} @f$, in the units of @f$ y @f$.
double rmse(const Vector& y, const Vector& y_hat);

/// The mean absolute error @f$ \sum_n |r^{(n)}| / N @f$.
double mae(const Vector& y, const Vector& y_hat);

/// The lecture's "average error", @f$ \sqrt{L} / N @f$. It shrinks as @f$ N @f$ grows, so it
/// serves only to compare with the lecture.
double lecture_error(const Vector& y, const Vector& y_hat);

/// A loss and its gradient at one choice of parameters.
struct Slope {
    double loss;     ///< The height.
    Vector gradient; ///< The partial derivative for each parameter.
};

/// The squared loss of a linear model, and its gradient @f$ -2 X^\top \mathbf r @f$.
Slope squared_loss_slope(const Features& features, const Vector& y, const Vector& theta);

/// The ridge loss @f$ L + \lambda \sum_i w_i^2 @f$ and its gradient. Biases go unpenalised.
Slope ridge_loss_slope(const Features& features, const Vector& y, const Vector& theta,
                       double lambda);

} // namespace regress
