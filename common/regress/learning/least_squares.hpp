/// @file
/// The exact minimum of the squared loss, with or without a ridge penalty.
#pragma once

#include <regress/learning/features.hpp>

namespace regress {

/// The best parameters, and whether the data determines them all.
struct Fit {
    Vector theta;     ///< One parameter for each column; 0 for a dependent column.
    std::size_t rank; ///< How many columns are independent.
    /// The columns that are, to rounding error, combinations of the columns before them.
    std::vector<std::size_t> dependent;
};

/// Minimises @f$ \|\mathbf y - X\boldsymbol\theta\|^2 + \lambda \sum_i w_i^2 @f$, where the sum
/// leaves out the biases. It factorises @f$ X = QR @f$;
/// forming @f$ X^\top X @f$ would lose twice as many digits.
/// Throws Error if `lambda` is negative or a number is not finite.
Fit least_squares(const Features& features, const Vector& y, double lambda = 0);

/// The parameters of least_squares(), for a caller that needs the data to determine them all.
/// Otherwise throws an Error that names `origin` and the first dependent column.
Vector unique_fit(const Features& features, const Vector& y, const std::string& origin,
                  double lambda = 0);

/// The @f$ Q @f$ of @f$ X = QR @f$: orthogonal columns of length 1. If `lambda` is positive,
/// ridge's extra rows follow the examples' rows. A dependent column adds none.
Matrix q_factor(const Features& features, double lambda = 0);

} // namespace regress
