/// @file
/// The sets of features that several chapters share, and a model trained on one.
#pragma once

#include <regress/data/sample.hpp>

#include <cstdint>
#include <functional>

namespace regress {

/// Makes a model's features for any rows. `levels` are the species of the training set, so that
/// a column means the same in training and in testing.
using Design = std::function<Features(const Sample& sample, const Labels& levels)>;

/// One polynomial in CP for all species.
Design polynomial_design(std::size_t degree);

/// One line in CP for all species.
Features single_line(const Sample& sample, const Labels& levels);

/// A ratio per species, which is a line with no bias: 4 parameters for four species.
Features species_ratios(const Sample& sample, const Labels& levels);

/// A line per species: 8 parameters for four species.
Features species_lines(const Sample& sample, const Labels& levels);

/// The full model: 18 parameters for four species, the first 8 being those of species_lines().
Features full_model(const Sample& sample, const Labels& levels);

/// What `--model` calls `line`, `ratios`, `lines` or `full`.
Design design_named(const std::string& name);

/// A design together with the parameters that training chose for it.
struct TrainedModel {
    Design design; ///< How rows become features.
    Labels levels; ///< The species of the training set.
    Vector theta;  ///< One parameter for each feature.

    /// The features of these rows. Throws Error if their columns differ in length, or if the
    /// design needs one that is empty.
    [[nodiscard]] Features features(const Sample& sample) const;
    /// The prediction for each of these rows.
    Vector operator()(const Sample& sample) const;
    /// The prediction for one Pokémon. Throws Error if training never saw its species, or if
    /// the design needs a measurement that was left out.
    double operator()(const Pokemon& pokemon) const;
};

/// Fits `design` to `train` with unique_fit(), and so throws Error if the rows are too few.
TrainedModel train_model(const Design& design, const Sample& train, double lambda = 0);

/// A model's RMSE on each set.
struct Errors {
    double train; ///< On the rows that it was fitted to.
    double test;  ///< On rows that it has never seen.
};

/// Scores a model on both sets.
Errors errors_of(const Split& data, const TrainedModel& model);

/// On how many in a hundred simulated tables, with the seeds 1 to `seeds`, `design` has a lower
/// test RMSE than `rival`. Only `design` gets the penalty `lambda`.
double percent_won(const Design& design, const Design& rival, std::uint32_t seeds,
                   double lambda = 0);

} // namespace regress
