/// @file
/// Standardising: giving every feature the mean 0 and the standard deviation 1.
#pragma once

#include <regress/learning/features.hpp>

namespace regress {

/// What to subtract from each column, and what to divide it by.
struct Scaling {
    Vector centre; ///< The column's mean; 0 for a bias column.
    Vector spread; ///< Its standard deviation; 1 for a bias column or a constant one.
};

/// The standard deviation @f$ \sqrt{\sum_n (v^{(n)} - \bar v)^2 / N} @f$.
double standard_deviation(const Vector& v);

/// Learns a scaling. Give it the training rows only. The model needs a bias, or a full set of
/// indicators, to absorb the centres.
Scaling scaling_of(const Features& train);

/// The features after a scaling.
Features scaled(const Features& features, const Scaling& scaling);

} // namespace regress
