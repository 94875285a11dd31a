/// @file
/// Predictions for new rows, as CSV.
#pragma once

#include "fit.hpp"

namespace regress::fit {

/// Rows to predict, which have been read and checked, so that writing them cannot stop half way.
class Predictions {
public:
    /// Reads a table, which needs no target. Throws Error for any mistake in it. An `interval`
    /// needs least squares, and the `result` should be fitted with Settings::for_predictions
    /// and Settings::interval.
    Predictions(csv::Input table, const Result& result,
                IntervalKind interval = IntervalKind::none, const Resources& resources = {});

    /// For a terminal: how many rows get a number and how many NA, and any reasons for doubt.
    [[nodiscard]] const std::string& summary() const { return summary_; }

    /// Hands `write` the CSV, in parts: each row as it was written, and then its prediction,
    /// which is NA if a cell is missing or the training rows cannot determine it. The prediction of
    /// a log follows that in the target's units.
    void write_csv(const std::function<void(const std::string&)>& write) const;

private:
    const Result& result_;
    IntervalKind interval_;
    Workers workers_;
    Dataset data_;
    std::string summary_;
};

} // namespace regress::fit
