/// @file
/// How far a number that was computed from a sample could have differed in another.
#pragma once

#include <regress/learning/algebra.hpp>

namespace regress {

/// The numbers from `low` to `high`.
struct Interval {
    double low;  ///< The lower end.
    double high; ///< The upper end.
};

/// The mean of the squares of the elements. Of residuals, it is the mean squared error.
double mean_square(const Vector& v);

/// The root of mean_square(). Of residuals, it is the RMSE.
double root_mean_square(const Vector& v);

/// The standard error of the mean of `v`, @f$ s / \sqrt N @f$, where @f$ s^2 @f$ is the sum of
/// the squared deviations over @f$ N - 1 @f$. One element shows no scatter, and gives 0.
double standard_error(const Vector& v);

/// The RMSE of the residuals `e`, with their mean square one standard error lower and higher.
Interval error_bar(const Vector& e);

/// The paired t statistic of two models' squared residuals on the same rows, which is positive
/// if `first` is the better. It is 0 if the differences have no scatter.
double paired_lead(const Vector& first, const Vector& second);

/// The middle element in order of size, or the mean of the middle two.
double median(Vector v);

/// The range that is left without the lowest 2.5% of the elements and the highest 2.5%.
Interval middle_95(Vector v);

} // namespace regress
