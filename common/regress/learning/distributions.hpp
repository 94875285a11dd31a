/// @file
/// The t and F distributions, which turn standard errors into intervals and p-values.
///
/// Degrees of freedom need not be whole. Where they are not positive, or an argument is NaN,
/// the result is NaN.
#pragma once

namespace regress {

/// The @f$ t^* @f$ for which Student's t lies between @f$ -t^* @f$ and @f$ t^* @f$ with
/// probability `level`. For 0.95 it falls towards 1.96 as the degrees of freedom grow.
double t_critical(double degrees_of_freedom, double level = 0.95);

/// The probability that Student's t is at least as far from 0 as `t`, on either side.
double t_p_value(double t, double degrees_of_freedom);

/// The probability that Fisher's F is at least `f`. The numerator has a degree of freedom for
/// each `added` parameter, and the denominator has those of the larger fit.
double f_p_value(double f, double added, double degrees_of_freedom);

} // namespace regress
