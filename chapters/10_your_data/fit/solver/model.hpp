/// @file
/// A fitted model, and what it says about rows.
#pragma once

#include "rows/dataset.hpp"
#include "solver/double_double.hpp"

namespace regress::fit {

/// Features and their weights.
struct Model {
    Design design;                     ///< How a row gives its features.
    std::vector<DoubleDouble> weights; ///< For all features but the target; 0 if unused.
    /// Whether the weighted features cancel so far that their sum needs double-double.
    bool cancels = false;
};

/// How well a model predicts some rows.
struct Scores {
    std::size_t rows_used = 0;    ///< How many.
    std::size_t rows_dropped = 0; ///< How many others had missing cells.
    double rmse = 0;              ///< The root mean squared error.
    double mae = 0;               ///< The mean absolute error.
    /// 1 - Σ r² / Σ (y - ȳ)², with 0 for ȳ if there is no intercept. NaN if y never differs from ȳ.
    double r2 = 0;
    double variation = 0;   ///< The denominator of that.
    std::string footnote{}; ///< The first line of what was skipped under a test table.
};

struct Validation;

/// Scores the model on rows that have their targets. If they are the training rows, it can also
/// give their `validation` its error bar.
Scores scores_of(const Model& model, const Dataset& data, const Workers& workers,
                 Validation* validation = nullptr);

/// One row, seen through a model.
struct Example {
    std::vector<double> cells; ///< For each source, its number or level; NaN if it is missing.
    double observed = 0;       ///< The formula's left side; NaN if it was not read.
    double predicted = 0;      ///< NaN if a cell is missing.
    // The rest come from examples_to_plot().
    double leverage = NAN;  ///< NaN for ridge.
    bool is_random = false; ///< Whether it is in the random sample, and not only extreme.
    std::size_t line = 0;   ///< Its line in the file.
};

/// Shows `visit` the partition's rows.
void for_each_example(const Model& model, const Dataset& data, Partition partition,
                      const std::function<void(const Example&)>& visit);

/// The prediction for a row with these cells, which are as in an Example.
double predict(const Model& model, const std::vector<double>& cells);

} // namespace regress::fit
