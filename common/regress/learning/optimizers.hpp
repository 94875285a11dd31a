/// @file
/// Momentum, Adam and minibatches, for use with descend().
#pragma once

#include <regress/learning/descent.hpp>
#include <regress/learning/random.hpp>

namespace regress {

/// Momentum: each move is a plain one, plus the share `beta` of the move before.
StepRule momentum_steps(double rate, double beta);

/// Adam: each parameter moves against a moving average of its slopes, divided by the root of a
/// moving average of their squares, both with bias correction. The first average keeps the share
/// `beta` of its past, and the second 0.999.
StepRule adam_steps(double rate, double beta);

/// The squared loss, with a gradient that each call estimates from the next of `count` batches
/// (or of the single rows, if those are fewer). Each pass takes the batches in a fresh order.
/// One batch can be level where the whole is not, so give descend() a negative tolerance.
/// Throws Error if `count` is 0.
Landscape minibatch_landscape(const Features& features, const Vector& y, std::size_t count,
                              const Generator& generator);

} // namespace regress
