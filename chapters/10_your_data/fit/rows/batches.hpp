/// @file
/// The design matrix, a few rows at a time. It is never whole in memory.
#pragma once

#include "rows/dataset.hpp"
#include "solver/kernels.hpp"

#include <array>

namespace regress::fit {

/// The most rows in a batch.
inline constexpr std::size_t batch_rows = 256;

/// Something for each row of a batch.
template <class Item>
using PerRow = std::array<Item, batch_rows>;

/// What one slot gives for each row of a batch.
template <class Real>
struct Entries {
    const Real* values;          ///< The product; 0 for a baseline, NaN if a cell is missing.
    const std::size_t* features; ///< Where it goes, or null if always to Slot::first.
};

/// Goes through the rows of a partition. Real is double, or else DoubleDouble or Wide for the
/// file's exact decimals and products to match.
template <class Real>
class Batches {
public:
    /// Stands before the partition's first batch.
    Batches(const Dataset& data, Partition partition) : data_(data), left_(partition) {}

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

    /// Works out one slot. The result lasts until the next is worked out. A row with a label that
    /// is filled with the average has several entries, which only for_each_entry() gives.
    Entries<Real> entries(const Slot& slot);

    /// The entries of the formula's left side.
    const Real* targets(const DesignMatrix& design) {
        return entries(design.slots.back()).values;
    }

    /// Calls `visit(row, feature, value)` with each of a slot's entries.
    template <class Visit>
    void for_each_entry(const Slot& slot, Visit visit) {
        if (has_unseen_label(slot)) {
            for (const auto& [row, feature, value] : mixed_entries(slot)) {
                visit(row, feature, value);
            }
            return;
        }
        const auto [values, features] = entries(slot);
        for (std::size_t i = 0, size = size_, first = slot.first; i < size; ++i) {
            visit(i, features == nullptr ? first : features[i], values[i]);
        }
    }

    /// What these slots give, zeros and all, in rows of `width` numbers.
    template <class Number>
    Aligned<Number> matrix(const std::vector<Slot>& slots, std::size_t width) {
        Aligned<Number> rows(size_ * width);
        for (const Slot& slot : slots) {
            for_each_entry(slot, [&](std::size_t i, std::size_t j, Real value) {
                rows[i * width + j] = static_cast<Number>(value);
            });
        }
        return rows;
    }

    /// Each row's features times their `weights`, summed.
    PerRow<Real> predict(const DesignMatrix& design, const std::vector<Real>& weights);

private:
    struct Entry {
        std::size_t row;
        std::size_t feature;
        Real value;
    };
    [[nodiscard]] bool has_unseen_label(const Slot& slot) const;
    std::vector<Entry> mixed_entries(const Slot& slot);
    const Real* values_of(const Arithmetic& arithmetic);
    void select(const Selector& selector);

    const Dataset& data_;
    Partition left_;
    const RowGroup* group_ = nullptr;
    std::size_t start_ = 0;
    std::size_t size_ = 0;
    const double* with_gaps_ = nullptr;
    const double* stored_ = nullptr; // The same, but filled.
    const Real* cells_ = nullptr;
    std::vector<double> buffer_;
    std::vector<double> filled_;
    std::vector<DoubleDouble> exact_; // Empty until the group's decimals are needed.
    std::vector<Real> wide_;
    PerRow<Real> computed_;
    PerRow<Real> values_;
    PerRow<std::size_t> features_;
};

/// One pass over the rows, on all threads. Each partition gets a copy of `zero`, which
/// `add(batch, copy)` fills. The copies are then added up in the file's order.
template <class Real, class Sums, class Add>
Sums sum_over_rows(const std::string& activity, const Dataset& data, const DesignMatrix& design,
                   const Workers& workers, const Sums& zero, Add add) {
    // Wide rows are slow, so it takes fewer to keep a thread busy.
    const std::vector<Partition> partitions =
        data.partitions(std::min<std::size_t>(8192, 1'000'000 / design.features.size()));
    const auto job = [&](std::size_t index) {
        Sums sums = zero;
        for (Batches<Real> batch(data, partitions[index]); batch.next();) {
            add(batch, sums);
        }
        return sums;
    };
    Sums total = zero;
    workers.each(activity, partitions.size(), job, [&](const Sums& sums) { total += sums; });
    return total;
}

} // namespace regress::fit
