/// @file
/// How far weights are from the minimum, measured in more digits than they were found in.
#pragma once

#include "rows/dataset.hpp"
#include "solver/double_double.hpp"

namespace regress::fit {

/// A number for each feature but the target.
using Weights = std::vector<DoubleDouble>;

/// Xᵀr - penalties · w, which is minus half the gradient of the loss, in double-double.
/// The weights w are the sum of the `parts`.
Weights negative_gradient(const Design& design, const Dataset& data,
                          const std::vector<Weights>& parts, const Weights& penalties,
                          const Workers& workers);

/// The same, worked out in 256 bits, and far more slowly.
Weights negative_gradient_256(const Design& design, const Dataset& data,
                              const std::vector<Weights>& parts, const Weights& penalties,
                              const Workers& workers);

} // namespace regress::fit
