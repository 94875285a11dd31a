/// @file
/// How sure a least-squares fit can be of itself.
#pragma once

#include "solver/model.hpp"
#include "solver/refinement.hpp"

namespace regress::fit {

/// The most rows that a note names.
inline constexpr std::size_t most_named = 5;

/// A row is influential if its Cook's distance is greater.
inline constexpr double influential_distance = 0.5;

/// Fewer rows than this say little about their own noise.
inline constexpr double handful_of_rows = 6.5;

/// How far a weight may be from the truth. What the rows cannot tell is NaN.
struct Uncertainty {
    double standard_error = NAN; ///< The classical one, which assumes even noise.
    double robust_error = NAN;   ///< HC3, which does not.
    double effective_rows = NAN; ///< How many rows of equal say would decide it as these do.
    double degrees_of_freedom = NAN; ///< Of the t distribution behind the next three.
    double low = NAN;                ///< The lower end of the 95% interval.
    double high = NAN;               ///< The upper end.
    double p_value = NAN;            ///< Against a true weight of 0.
    double inflation = NAN;          ///< The variance inflation factor.
};

/// The test of a fit against the intercept alone, or against 0. It assumes even noise.
struct FTest {
    double f = NAN;           ///< The statistic.
    std::size_t features = 0; ///< How many are tested.
    double p_value = NAN;     ///< Against all their true weights being 0.
};

/// A row with much say in the fit.
struct InfluentialRow {
    std::size_t line; ///< In the file.
    double distance;  ///< Cook's: how far the fit would move without it.
};

/// What least squares knows about itself as a whole.
struct Inference {
    bool is_classical = false;  ///< Which errors the intervals and p-values use.
    std::size_t spare_rows = 0; ///< The rows less the coefficients.
    double noise = NAN;         ///< The estimate of σ.
    double adjusted_r2 =
        NAN;               ///< R² with each sum of squares divided by its degrees of freedom.
    FTest f_test;          ///< Whether the features predict anything.
    bool is_exact = false; ///< Whether the residuals are only rounding.
    bool has_uneven_noise = false; ///< Whether they clearly say so.
    std::vector<InfluentialRow>
        influential;           ///< Up to five with a distance over 0.5, largest first.
    std::size_t lone_rows = 0; ///< How many have leverage 1, and so no residual.
    std::vector<std::size_t> lone_lines; ///< The lines of the first five.
    double largest_leverage = NAN;       ///< Among the training rows.
    /// The leverages of a partition's rows, in any table that was read for the fit's design.
    /// For ridge there are none.
    std::function<std::vector<double>(const Design&, const Dataset&, Partition)> leverages =
        [](const Design&, const Dataset&, Partition) { return std::vector<double>(); };
};

/// What one pass over the training rows finds.
struct Assessment {
    Scores scores;                          ///< As scores_of() gives them.
    std::vector<Uncertainty> uncertainties; ///< For each feature but the target.
    Inference inference{};                  ///< The rest.
};

/// Assesses a least-squares `model`, which was refined from the `solution` of the triangle `rows`.
/// On the way, its `validation` gets its error bar.
template <class Real>
Assessment assess(const Model& model, const Dataset& data, const Triangle<Real>& rows,
                  const Solution<Real>& solution, const Conditioning& conditioning,
                  bool classical, const Workers& workers, Validation& validation);

} // namespace regress::fit
