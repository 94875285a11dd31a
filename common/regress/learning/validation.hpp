/// @file
/// Scoring a model on rows that it was not fitted to.
#pragma once

#include <regress/learning/least_squares.hpp>
#include <regress/learning/random.hpp>

namespace regress {

/// The row numbers below `count`, without those in `held`.
Rows all_but(const Rows& held, std::size_t count);

/// Deals the rows in turn, like cards, into `k` folds or batches.
std::vector<Rows> deal(const Rows& rows, std::size_t k);

} // namespace regress
