/// @file
/// The design matrix, a few rows at a time. It is never whole in memory.
#pragma once

#include "rows/dataset.hpp"
#include "rows/evaluation.hpp"
#include "solver/kernels.hpp"

#include <array>

namespace regress::fit {

/// The most rows in a batch.
inline constexpr std::size_t batch_rows = 256;

/// Something for each row of a batch.
template <class Item>
using PerRow = std::array<Item, batch_rows>;

/// Goes through the rows of a partition. Real is double, or else DoubleDouble or Wide for the
/// file's exact decimals and products to match.
template <class Real>
class Batches {
public:
    /// Stands before the partition's first batch.
    Batches(const Dataset& data, Partition partition) : data_(data), left_(partition) {}

    /// The same for the whole table.
    explicit Batches(const Dataset& data) : Batches(data, {0, data.row_groups.size()}) {}

    /// Moves to the next batch. Returns false if there is none.
    bool next();

    /// How many rows the batch has.
    [[nodiscard]] std::size_t size() const { return size_; }

    /// How many rows of the table come before it.
    [[nodiscard]] std::size_t first_row() const { return group_->first_row + start_; }

    /// A source's stored values: numbers, or the codes of labels.
    [[nodiscard]] const Real* cells(std::size_t source) const {
        return &in_batch(cells_)(source, 0);
    }

    /// One slot's product in each row: 0 for a baseline, and NaN if a cell is missing. It lasts until
    /// the next is worked out. A row with a label that is filled with the average has several
    /// entries, which only for_each_entry() gives.
    const Real* entries(const Slot& slot);

    /// The entries of the formula's left side.
    const Real* targets(const DesignMatrix& design) { return entries(design.slots.back()); }

    /// Calls `visit(row, feature, value)` with each of a slot's entries.
    template <class Visit>
    void for_each_entry(const Slot& slot, Visit visit) {
        if (has_unseen_label(slot)) {
            for (const auto& [row, feature, value] : mixed_entries(slot)) {
                visit(row, feature, value);
            }
            return;
        }
        const Real* const values = entries(slot);
        const bool selects = !slot.selectors.empty() && !slot.blends;
        for (std::size_t i = 0, size = size_, first = slot.first; i < size; ++i) {
            visit(i, selects ? features_[i] : first, values[i]);
        }
    }

    /// Writes a slot's entries into rows of `width` zeros, which lack `gap` features before it.
    template <class Number>
    void write(const Slot& slot, Number* rows, std::size_t width, std::size_t gap = 0) {
        for_each_entry(slot, [=](std::size_t i, std::size_t j, Real value) {
            rows[i * width + j - gap] = static_cast<Number>(value);
        });
    }

    /// Each row's features times their `weights`, summed.
    template <class Weight>
    PerRow<Real> predict(const DesignMatrix& design, const std::vector<Weight>& weights) {
        PerRow<Real> sums{};
        for (std::size_t s = 0; s + 1 < design.slots.size(); ++s) {
            if (const Slot& slot = design.slots[s]; slot.selectors.empty()) {
                add_multiple(sums.data(), static_cast<Real>(weights[slot.first]), entries(slot),
                             size_);
            } else {
                for_each_entry(slot, [&](std::size_t i, std::size_t j, const Real& value) {
                    sums[i] += static_cast<Real>(weights[j]) * value;
                });
            }
        }
        return sums;
    }

    /// Each row's target less that.
    template <class Weight>
    PerRow<Real> residuals(const DesignMatrix& design, const std::vector<Weight>& weights) {
        PerRow<Real> all = predict(design, weights);
        const Real* const y = targets(design);
        std::transform(y, y + size_, all.begin(), all.begin(), std::minus<>());
        return all;
    }

private:
    struct Entry {
        std::size_t row;
        std::size_t feature;
        Real value;
    };
    template <class Cell>
    Cells<Cell> in_batch(const Cell* of_group) const {
        return {of_group + start_, group_->rows, 1, data_.first_source};
    }
    [[nodiscard]] bool has_unseen_label(const Slot& slot) const;
    std::vector<Entry> mixed_entries(const Slot& slot);
    const Real* values_of(const Arithmetic& arithmetic);
    void multiply_out(const Slot& slot);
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

/// A design on the rows of a table, and the threads that go through them.
struct Problem {
    const DesignMatrix& design; ///< The columns.
    const Dataset& data;        ///< The rows.
    const Workers& workers;     ///< The threads.

    /// Gives each of `count` jobs a copy of `zero` to fill, and adds those up in order.
    template <class Sums>
    Sums sum_of_jobs(const char* activity, std::size_t count, const Sums& zero,
                     const std::function<void(std::size_t, Sums&)>& fill) const {
        const auto job = [&](std::size_t index) {
            Sums sums = zero;
            fill(index, sums);
            return sums;
        };
        Sums total = zero;
        workers.each(activity, count, job, [&](const Sums& sums) { total += sums; });
        return total;
    }

    /// One pass over the rows, with a job for each partition, which calls `add(batch, sums)`.
    template <class Real, class Sums, class Add>
    Sums sum_over_rows(const char* activity, const Sums& zero, Add add) const {
        // Wide rows are slow, so it takes fewer to keep a thread busy.
        const std::vector<Partition> partitions =
            data.partitions(std::min<std::size_t>(8192, 1'000'000 / design.features.size()));
        return sum_of_jobs<Sums>(
            activity, partitions.size(), zero, [&](std::size_t k, Sums& sums) {
                for (Batches<Real> batch(data, partitions[k]); batch.next();) {
                    add(batch, sums);
                }
            });
    }
};

} // namespace regress::fit
