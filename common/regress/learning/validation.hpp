/// @file
/// Scoring a model on rows that it was not fitted to.
#pragma once

#include <regress/learning/least_squares.hpp>
#include <regress/learning/random.hpp>

#include <optional>

namespace regress {

/// 0, 1, 2 and so on, up to but not including `count`.
Rows row_numbers(std::size_t count);

/// The row numbers below `count`, without those in `held`.
Rows all_but(const Rows& held, std::size_t count);

/// Deals the rows in turn, like cards, into `k` folds or batches.
std::vector<Rows> deal(const Rows& rows, std::size_t k);

/// Throws Error unless every row number below `count` is in exactly one fold.
void require_each_row_once(const std::vector<Rows>& folds, std::size_t count);

/// Residuals on rows that their fit did not see, or nothing if a fit was singular.
using HeldOut = std::optional<Vector>;

/// Fits all rows but those in `held`, and returns the residuals of those, in the order given.
HeldOut hold_out(const Features& features, const Vector& y, const Rows& held,
                 double lambda = 0);

/// Holds out each fold in turn, and returns each row's held-out residual.
/// Throws Error unless every row is in exactly one fold.
HeldOut cross_validate(const Features& features, const Vector& y,
                       const std::vector<Rows>& folds, double lambda = 0);

/// For each row, how far its own prediction rises when its target rises by 1:
/// @f$ h^{(n)} = \sum_i Q_{ni}^2 @f$.
Vector leverages(const Features& features, double lambda = 0);

/// What cross_validate() gives with a fold for each row, but found from the leverages, as
/// @f$ r^{(n)} / (1 - h^{(n)}) @f$.
HeldOut leave_one_out(const Features& features, const Vector& y, double lambda = 0);

} // namespace regress
