/// @file
/// The steps of a fit, each in the number type that the table needs.
#pragma once

#include "fit.hpp"

namespace regress::fit {

/// Fills in a `result` that has only the problem's design. Single rows as `clusters` may become runs.
void fit_problem(const Problem& problem, const Clusters& clusters, const Settings& settings,
                 Result& result);

/// How well a model predicts the problem's rows.
Scores scores_on(const Problem& problem, const Model& model);

} // namespace regress::fit
