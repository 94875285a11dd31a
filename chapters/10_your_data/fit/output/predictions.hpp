/// @file
/// Predictions for new rows, as CSV.
#pragma once

#include "solver/model.hpp"

namespace regress::fit {

/// Rows to predict, which have been read and checked, so that writing them cannot stop half way.
class Predictions {
public:
    /// Reads a table, which needs no target. Throws Error for any mistake in it.
    Predictions(csv::Input table, const Model& model, const Resources& resources = {});

    /// A line for a terminal: how many rows get a number, and how many NA.
    [[nodiscard]] std::string summary() const;

    /// Hands `write` the CSV, in parts: each row as it was written, and then its prediction,
    /// which is NA if a cell is missing. The prediction of a log follows that in the target's units.
    void write_csv(const std::function<void(const std::string&)>& write) const;

private:
    const Model& model_;
    Workers workers_;
    Dataset data_;
    std::size_t incomplete_rows_ = 0;
};

} // namespace regress::fit
