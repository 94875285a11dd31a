/// @file
/// A fitted model, and what it says about rows.
#pragma once

#include "solver/redundancies.hpp"

namespace regress::fit {

/// How well the training rows pin down one row's prediction.
struct Support {
    double leverage = NAN;   ///< As if it were a training row.
    double confidence = NAN; ///< Half its 95% interval, if Settings::interval needs it.
};

/// Features and their weights.
struct Model {
    DesignMatrix design;               ///< How a row gives its features.
    std::vector<DoubleDouble> weights; ///< For all features but the target; 0 if unused.
    /// Whether the weighted features cancel so far that their sum needs double-double.
    bool cancels = false;
    Redundancies redundancies{}; ///< What a row must obey to be predicted.
    /// For a row group of any table that was read for the design. Ridge has none.
    std::function<std::vector<Support>(const DesignMatrix&, const Dataset&, std::size_t)>
        support{};
};

/// How well a model predicts some rows.
struct Scores {
    std::size_t rows_used = 0;    ///< How many.
    std::size_t rows_dropped = 0; ///< How many others had missing cells.
    double rmse = 0;              ///< The root mean squared error.
    double mae = 0;               ///< The mean absolute error.
    /// 1 - Σ r² / Σ (y - ȳ)², with 0 for ȳ if there is no intercept. NaN if y never differs from ȳ.
    double r2 = 0;
    std::string footnote{}; ///< The first line of what was skipped under a test table.
    std::size_t rows_undetermined = 0; ///< Of a test table's: see Example::is_determined.
    std::vector<Fill> fills{};         ///< Of a test table: for each source, with `--fill`.
};

/// How well a model predicts the problem's rows.
Scores scores_on(const Problem& problem, const Model& model);

/// One row, seen through a model. For ridge, its support is NaN.
struct Example : Support {
    std::vector<double> cells; ///< For each source, its number or level; NaN if it is missing.
    double observed = 0;       ///< The formula's left side; NaN if it was not read.
    double predicted = 0;      ///< NaN if a cell is missing.
    bool is_determined = true; ///< Whether it obeys Model::redundancies.
    std::size_t line = 0;      ///< Its line in the file.
    bool is_random = false;    ///< Whether examples_to_plot() drew it by chance.
};

/// Shows `visit` the rows of one row group.
void for_each_example(const Model& model, const Dataset& data, std::size_t group,
                      const std::function<void(const Example&)>& visit);

/// The prediction for a row with these cells, which are as in an Example.
double predict(const Model& model, const std::vector<double>& cells);

} // namespace regress::fit
