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

    /// Hands `write` the CSV, piece by piece: the columns that the model uses, and then the
    /// prediction. A row with a missing cell is kept, and its prediction is NA.
    void write_csv(const std::function<void(const std::string&)>& write) const;

private:
    const Model& model_;
    Workers workers_;
    Dataset data_;
};

} // namespace regress::fit
