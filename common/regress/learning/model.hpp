/// @file
/// The linear model.
#pragma once

#include <regress/learning/features.hpp>

namespace regress {

/// The function @f$ \hat y = b + w x @f$.
struct Line {
    double b; ///< The bias: the prediction at zero.
    double w; ///< The weight: how much the prediction rises when the input rises by one.

    /// The prediction for one input.
    double operator()(double x) const { return b + w * x; }
};

/// The line's prediction for each input.
Vector predict(const Line& line, const Vector& x);

/// The predictions @f$ \hat{\mathbf y} = X \boldsymbol\theta @f$, where `theta` holds one
/// parameter, a bias or a weight, for each column.
Vector predict(const Features& features, const Vector& theta);

/// The parameters that are weights, with 0 in the place of each bias.
Vector weights_of(const Features& features, const Vector& theta);

} // namespace regress
