/// @file
/// Cross-validation row by row. The triangles give its RMSE, but not how that is spread over the rows.
#pragma once

#include "solver/folds.hpp"
#include "solver/validation.hpp"

namespace regress::fit {

/// Chapter 9's mean and standard_error(), of numbers that are not kept.
struct RunningMean {
    double count = 0;   ///< How many there have been.
    double sum = 0;     ///< Their sum.
    double squares = 0; ///< That of their squares.

    /// Takes in one number.
    void add(double value) { add({1, value, value * value}); }

    /// Takes in all the numbers of another.
    void add(const RunningMean& other) {
        count += other.count;
        sum += other.sum;
        squares += other.squares;
    }

    /// Their mean.
    [[nodiscard]] double mean() const { return sum / count; }

    /// The standard error of their mean.
    [[nodiscard]] double standard_error() const {
        return std::sqrt(std::max(squares - sum * mean(), 0.0) / count / (count - 1));
    }
};

/// Fills `sums` with each row's prediction by the fit that held it out.
template <class Real>
void predict_held_out(Batches<Real>& batch, const Design& design, const Validation& validation,
                      Real* sums) {
    FoldAssignment assignment(validation.folds, validation.seed);
    const std::size_t size = batch.size();
    std::size_t folds[batch_rows];
    for (std::size_t i = 0; i < size; ++i) {
        folds[i] = assignment.fold_of(batch.first_row() + i);
        sums[i] = 0;
    }
    for (std::size_t s = 0; s + 1 < design.slots.size(); ++s) {
        const auto [values, features] = batch.entries(design.slots[s]);
        const std::size_t first = design.slots[s].first;
        for (std::size_t i = 0; i < size; ++i) {
            const std::size_t feature = features == nullptr ? first : features[i];
            const DoubleDouble& weight =
                validation.weights[feature * validation.folds + folds[i]];
            sums[i] = sums[i] + static_cast<Real>(weight) * values[i];
        }
    }
}

/// Adds the squares of the batch's held-out errors to `squares`. They are in units of the RMSE, so
/// that their own squares cannot overflow.
template <class Real>
void add_held_out(Batches<Real>& batch, const Design& design, const Validation& validation,
                  RunningMean& squares) {
    Real predicted[batch_rows];
    predict_held_out(batch, design, validation, predicted);
    const Real* const y = batch.entries(design.slots.back()).values;
    const double scale = validation.rmse > 0 ? 1 / validation.rmse : 0;
    RunningMean own;
    for (std::size_t i = 0; i < batch.size(); ++i) {
        const double error = rounded(y[i] - predicted[i]) * scale;
        own.add(error * error);
    }
    squares.add(own);
}

/// Chapter 9's error_bar() about `rmse`, from the squared errors in any unit.
inline Interval error_bar_of(double rmse, const RunningMean& squares) {
    const double share = squares.sum > 0 ? squares.standard_error() / squares.mean() : 0;
    return {rmse * std::sqrt(std::max(1 - share, 0.0)), rmse * std::sqrt(1 + share)};
}

} // namespace regress::fit
