/// @file
/// Predictions for new rows, as CSV.
#pragma once

#include "fit.hpp"

namespace regress::fit {

/// What a prediction's 95% interval should hold.
enum class IntervalKind {
    none,       ///< There is to be no interval.
    confidence, ///< The mean target of all such rows.
    prediction  ///< The target of one new row.
};

/// Rows to predict, which have been read and checked, so that writing them cannot stop half way.
class Predictions {
public:
    /// Reads a table, which needs no target. Throws Error for any mistake in it. An `interval`
    /// needs least squares, and the `result` should be fitted with Settings::for_predictions.
    Predictions(csv::Input table, const Result& result,
                IntervalKind interval = IntervalKind::none, const Resources& resources = {});

    /// For a terminal: how many rows get a number and how many NA, and any reasons for doubt.
    [[nodiscard]] std::string summary() const;

    /// Hands `write` the CSV, in parts: each row as it was written, and then its prediction,
    /// which is NA if a cell is missing. The prediction of a log follows that in the target's units.
    void write_csv(const std::function<void(const std::string&)>& write) const;

private:
    void append_answers(std::string& text, const Example& row) const;

    const Result& result_;
    IntervalKind interval_;
    double reach_; // Of an interval, for each unit of standard deviation over σ.
    bool undoes_;  // Whether the answers come in the target's own units too.
    Workers workers_;
    Dataset data_;
    std::size_t incomplete_rows_ = 0;
    std::size_t far_rows_ = 0;
    std::vector<std::string> far_lines_; // The first few.
};

} // namespace regress::fit
