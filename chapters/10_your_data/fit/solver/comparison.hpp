/// @file
/// Two formulas on the same rows and folds: which predicts better, and by more than luck?
#pragma once

#include "solver/clusters.hpp"

#include <regress/learning/uncertainty.hpp>

#include <array>

namespace regress::fit {

struct Result;

/// The paired difference, in standard errors, that luck seldom makes.
inline constexpr double clear_difference = 2;

/// One of the two formulas.
struct Candidate {
    std::string formula;          ///< As it was typed.
    std::size_t coefficients = 0; ///< How many it has.
    double lambda = 0;            ///< As given, or as chosen for it.
    double rmse = 0;              ///< Cross-validated, in Comparison::units.
    Interval error_bar{};         ///< About that.
    bool lacked_features = false; ///< Whether some fold could not determine them all.
};

/// R's `anova` of two least-squares fits, of which the larger can make all that the smaller can.
struct NestedTest {
    double f;               ///< Fisher's F.
    std::size_t added;      ///< How many more coefficients the larger has.
    std::size_t spare_rows; ///< The rows less its coefficients.
    double p_value;         ///< How often useless features would give so large an F.
};

/// What `--compare` finds.
struct Comparison {
    std::array<Candidate, 2> candidates; ///< The fit's own formula, and then the other.
    std::string units; ///< The left side that they share, or else the target's column.
    /// Chapter 9's paired difference, in standard errors. It is positive if the first is better.
    double difference = 0;
    /// If they are, and have the same left side, and the rows are independent.
    std::optional<NestedTest> nested;
    Clusters clusters; ///< What was held out together.

    /// Which candidate is better by a #clear_difference, if either is. With few clusters, it takes t's 95% point.
    [[nodiscard]] std::optional<std::size_t> better() const;
};

/// Throws UsageError unless the two designs' predictions can be put in the same units.
void require_comparable(const DesignMatrix& first, const DesignMatrix& second);

/// Compares two fits to `data` that had the same folds.
Comparison compare(const Result& first, const Result& second, const Dataset& data,
                   const Workers& workers);

} // namespace regress::fit
