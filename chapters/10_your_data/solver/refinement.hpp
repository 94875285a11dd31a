/// @file
/// Winning back the digits that rounding cost, where the data makes that necessary.
#pragma once

#include "solver/gradient.hpp"
#include "solver/solution.hpp"

namespace regress::fit {

/// How much rounding can harm a solution.
struct Conditioning {
    std::vector<double> sensitivities; ///< As sensitivities_of() gives them.
    /// The condition number, to within a factor of the number of features, once each has been
    /// scaled to length 1.
    double condition = 1;
    /// The length of the target plus that of the weighted features that must cancel to give it.
    double bulk = 0;
};

/// Measures a solution.
template <class Real>
Conditioning conditioning_of(const Solution<Real>& solution);

/// Weights with more digits than a double holds.
struct Refined {
    Weights weights;         ///< For each feature but the target.
    std::size_t passes = 0;  ///< How often the rows were gone through for them.
    bool is_accurate = true; ///< False if even that left some with fewer than 12 digits.
};

/// The solution's weights. If any might have fewer than 13 correct digits, they are corrected by
/// steps δ that solve RᵀR δ = Xᵀr. R may be rough, since it only sets the pace. Where the steps end
/// is set by X, the residuals r and Xᵀr, so those get twice the digits.
template <class Real>
Refined refine(const Design& design, const Dataset& data, const Solution<Real>& solution,
               const Conditioning& conditioning, const Workers& workers);

} // namespace regress::fit
