/// @file
/// Cross-validation on the folds' triangles. It never looks at a row again.
#pragma once

#include "solver/solution.hpp"

#include <regress/support/workers.hpp>

namespace regress::fit {

/// How many values of λ are tried.
inline constexpr std::size_t lambda_count = 50;

/// The rows, fold by fold.
template <class Real>
struct Folds {
    std::vector<Triangle<Real>> held_out; ///< Each fold's own rows.
    std::vector<Triangle<Real>> training; ///< For each, all the other rows.
    std::size_t rows = 0;                 ///< How many there are in all.
};

/// How well each row is predicted by a fit to the other folds.
struct Validation {
    std::size_t folds = 0; ///< How many there were.
    double rmse = 0;       ///< Over all the rows.
    /// The features of the whole fit that some fold had to do without, in rising order.
    std::vector<std::size_t> undetermined;
};

/// Cross-validates one λ. Every fold leaves out the `redundant` features, as the whole fit did.
template <class Real>
Validation validate(const Design& design, const Folds<Real>& folds, double lambda,
                    const std::vector<std::size_t>& redundant, const Workers& workers);

/// The cross-validated error of one λ.
struct Trial {
    double lambda; ///< The penalty.
    double rmse;   ///< Over all the rows.
};

/// Cross-validates #lambda_count values, evenly spaced in their logs from 10⁻⁶ to 100 times the
/// number of rows, with one singular value decomposition for each fold.
template <class Real>
std::vector<Trial> try_lambdas(const Design& design, const Folds<Real>& folds,
                               const Workers& workers);

/// The λ with the least error; of equals, the largest.
double best_lambda(const std::vector<Trial>& trials);

} // namespace regress::fit
