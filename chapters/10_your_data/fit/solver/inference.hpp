/// @file
/// How sure a fit can be of itself. assessment.hpp works it out for least squares.
#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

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
    double error = NAN;          ///< The one that is in use: either, or the clusters'.
    double effective_rows = NAN; ///< How many rows of equal say would decide it as these do.
    double degrees_of_freedom = NAN; ///< Of the t distribution behind the next three.
    double low = NAN;                ///< The lower end of the 95% interval.
    double high = NAN;               ///< The upper end.
    double p_value = NAN;            ///< Against a true weight of 0.
    double inflation = NAN;          ///< The variance inflation factor.
};

/// The test of a fit against the intercept alone, or against 0. It assumes even noise, and is
/// left undone for rows that depend on each other.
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
    bool is_classical = false;     ///< Which errors the intervals and p-values use.
    std::size_t spare_rows = 0;    ///< The rows less the coefficients.
    double noise = NAN;            ///< The estimate of σ.
    double adjusted_r2 = NAN;      ///< R², corrected for the degrees of freedom.
    FTest f_test;                  ///< Whether the features predict anything.
    bool is_exact = false;         ///< Whether the residuals are only rounding.
    bool has_uneven_noise = false; ///< Whether they clearly say so.
    bool ignores_runs = false;     ///< Whether classical errors were asked for despite them.
    /// Up to five with a distance over 0.5, largest first.
    std::vector<InfluentialRow> influential;
    std::vector<std::size_t> lone_lines; ///< Of the rows with leverage 1, and so no residual.
    double largest_leverage = NAN;       ///< Among the training rows.
};

/// How hard the arithmetic was.
struct Numerics {
    double condition = 1;        ///< See Conditioning::condition.
    bool double_double = false;  ///< Whether doubles were too coarse even for the triangles.
    std::size_t refinements = 0; ///< The passes of refinement.
    bool is_accurate = true;     ///< Whether that was enough for 12 digits.
};

} // namespace regress::fit
