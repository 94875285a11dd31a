/// @file
/// The design matrix, a few rows at a time. It is never whole in memory.
#pragma once

#include "rows/dataset.hpp"
#include "solver/double_double.hpp"

namespace regress::fit {

/// The most rows in a batch.
inline constexpr std::size_t batch_rows = 256;

/// What one slot gives for each row of a batch.
template <class Real>
struct Entries {
    const Real* values;          ///< The product; 0 for a baseline, NaN if a cell is missing.
    const std::size_t* features; ///< Where it goes, or null if always to Slot::first.
};

/// Goes through the rows of a partition. Real is double, or DoubleDouble for the file's exact
/// decimals and products to match.
template <class Real>
class Batches {
public:
    /// Stands before the partition's first batch.
    Batches(const Design& design, const Dataset& data, Partition partition)
        : design_(design), data_(data), left_(partition) {}

    /// Moves to the next batch. Returns false if there is none.
    bool next();

    /// How many rows the batch has.
    [[nodiscard]] std::size_t size() const { return size_; }

    /// How many rows of the table come before it.
    [[nodiscard]] std::size_t first_row() const { return group_->first_row + start_; }

    /// A source's stored values: numbers, or the codes of labels.
    [[nodiscard]] const Real* cells(std::size_t source) const {
        return cells_ + (source - data_.first_source) * group_->rows + start_;
    }

    /// Works out one slot. The result lasts until the next call.
    Entries<Real> entries(const Slot& slot);

    /// Fills `sums` with each row's features times their `weights`, summed.
    void predict(const std::vector<DoubleDouble>& weights, Real* sums);

private:
    void multiply(const Multiplier& multiplier);
    void compute(const Arithmetic& arithmetic);
    void select(const Selector& selector);

    const Design& design_;
    const Dataset& data_;
    Partition left_;
    const RowGroup* group_ = nullptr;
    std::size_t start_ = 0;
    std::size_t size_ = 0;
    const double* stored_ = nullptr;
    const Real* cells_ = nullptr;
    std::vector<double> buffer_;
    std::vector<DoubleDouble> exact_; // Empty until the group's decimals are needed.
    Real computed_[batch_rows];
    Real values_[batch_rows];
    std::size_t features_[batch_rows];
};

} // namespace regress::fit
