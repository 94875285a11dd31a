/// @file
/// Fitting a formula to a table: what regress-fit does, as functions.
///
///     const Result result = fit_table(csv::Input::open("flats.csv"), "price ~ area + district");
///     const double per_square_metre = result.coefficient("area").value;
///     const Scores scores = test_on(csv::Input::open("more_flats.csv"), result.model);
#pragma once

#include "solver/comparison.hpp"
#include "solver/held_out.hpp"
#include "solver/inference.hpp"
#include "solver/model.hpp"

#include <cstdint>

namespace regress::fit {

/// The most folds.
inline constexpr std::size_t max_folds = 1000;

/// The folds' triangles may hold this many numbers: the folds times the features squared.
inline constexpr std::size_t max_fold_cells = 42'000'000;

/// What a prediction's 95% interval should hold.
enum class IntervalKind {
    none,       ///< There is to be no interval.
    confidence, ///< The mean target of all such rows.
    prediction  ///< The target of one new row.
};

/// How to fit.
struct Settings {
    double lambda = 0;            ///< The ridge penalty; 0 is least squares.
    bool choose_lambda = false;   ///< Take the λ that cross-validates best instead.
    std::size_t folds = 5;        ///< From 2 to #max_folds. With fewer rows, each is a fold.
    std::uint32_t seed = 1;       ///< Decides which rows share a fold.
    bool for_plots = false;       ///< Also fill Result::examples and Result::lambda_scores.
    bool for_predictions = false; ///< Also fill Result::ranges.
    bool for_other_rows = true;   ///< Fill Model::redundancies, to test or to predict.
    bool classical = false;       ///< Assume independent rows and even noise, as R does.
    bool independent = false;     ///< Assume independent rows, whatever their residuals say.
    IntervalKind interval = IntervalKind::none; ///< What predictions will be asked for.
    Resources resources{}; ///< Threads and memory. They do not change the result.
    /// A second formula, to score on the same folds. Only rows complete for both are used.
    std::optional<std::string> compare{};
    std::optional<std::string> group{}; ///< A column in which rows that belong together agree.
    bool fill = false; ///< Keep the rows with gaps in their inputs: see rows/gaps.hpp.
};

/// One weight, in the units of its feature. For ridge, its uncertainty is all NaN.
struct Coefficient : Uncertainty {
    std::string name;    ///< As R would call it.
    std::size_t feature; ///< Which of DesignMatrix::features.
    double value;        ///< The weight.
};

/// Everything that a fit finds out.
struct Result {
    std::string formula;                   ///< As it was typed.
    Model model;                           ///< For predictions.
    std::vector<Coefficient> coefficients; ///< The intercept, then in the formula's order.
    std::vector<std::string> redundant;    ///< The features that were dropped.
    /// How the table was read. With Settings::group, that is the last column.
    csv::Layout layout;
    std::vector<std::size_t> missing; ///< For each column, the missing cells that drop a row.
    std::vector<Fill> fills;          ///< For each, with Settings::fill.
    double lambda = 0;                ///< As given or chosen.
    bool lambda_was_chosen = false;   ///< Which of the two.
    Scores train;                     ///< On the rows that were fitted.
    Validation validation;            ///< On rows that were held out in turn.
    std::vector<LambdaScore> lambda_scores;        ///< Each λ that was tried, in rising order.
    double least_squares_rmse = NAN;               ///< With those: what λ = 0 scores.
    std::vector<Example> examples;                 ///< See examples_to_plot().
    std::vector<std::pair<double, double>> ranges; ///< Of each source in training.
    Inference inference;                           ///< Only for least squares.
    Numerics numerics;                             ///< What the accuracy took.
    std::optional<Comparison> comparison;          ///< With Settings::compare.

    /// What cross-validation and the standard errors left out together.
    [[nodiscard]] const Clusters& clusters() const { return validation.assignment.clusters(); }

    /// The coefficient with this name. Throws Error if there is none.
    [[nodiscard]] const Coefficient& coefficient(const std::string& name) const;
};

/// Fits a formula to a table. Throws UsageError for a bad formula, and Error for bad data.
Result fit_table(csv::Input table, const std::string& formula, const Settings& settings = {});

/// The part of that which fills in a `result` from the problem's rows. Those may become runs.
void fit_problem(const Problem& problem, const Clusters& clusters, const Settings& settings,
                 Result& result);

/// Scores a model on another table, which has the same columns in any order and dialect.
Scores test_on(csv::Input table, const Model& model, const Resources& resources = {});

} // namespace regress::fit
