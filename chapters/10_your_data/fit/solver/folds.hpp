/// @file
/// Assigning the rows to folds, and reducing each fold to a triangle.
#pragma once

#include "rows/batches.hpp"
#include "rows/dataset.hpp"
#include "solver/incremental_qr.hpp"
#include "solver/triangle.hpp"

#include <algorithm>
#include <cstdint>

namespace regress::fit {

/// Deals rows like cards: each round gives one row to every fold, in an order shuffled afresh.
/// So the folds differ in size by at most one, and a row's fold follows from its number alone:
/// the library's deal() would need a list of all the rows.
class FoldAssignment {
public:
    /// An assignment to this many folds.
    FoldAssignment(std::size_t folds, std::uint64_t seed) : order_(folds), seed_(seed) {}

    /// The number of folds.
    [[nodiscard]] std::size_t folds() const { return order_.size(); }

    /// The fold of a row, counting the rows in use from 0. It is fastest on rows in order.
    std::size_t fold_of(std::size_t row) {
        if (!is_shuffled_ || row - round_start_ >= folds()) {
            shuffle(row / folds());
        }
        return order_[row - round_start_];
    }

private:
    // SplitMix64's output function. Unlike a generator with state, it can start at any round.
    static std::uint64_t scrambled(std::uint64_t bits) {
        bits += 0x9e3779b97f4a7c15U;
        bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
        return bits ^ bits >> 31U;
    }

    void shuffle(std::size_t round) {
        const std::uint64_t key = scrambled(scrambled(seed_) ^ round);
        for (std::size_t i = 0; i < order_.size(); ++i) { // Fisher and Yates's shuffle.
            const std::size_t place = (scrambled(key + i) >> 32U) * (i + 1) >> 32U;
            order_[i] = order_[place];
            order_[place] = i;
        }
        round_start_ = round * folds();
        is_shuffled_ = true;
    }

    std::vector<std::size_t> order_;
    std::uint64_t seed_;
    std::size_t round_start_ = 0;
    bool is_shuffled_ = false;
};

// Writes each row of the batch into its fold.
template <class Real>
void add_batch(Batches<Real>& batch, const Design& design, FoldAssignment& assignment,
               const Grouping& grouping, std::vector<IncrementalQr<Real>>& folds) {
    for (IncrementalQr<Real>& fold : folds) {
        fold.make_room(batch.size() / folds.size() + 2);
    }
    Real* rows[batch_rows];
    for (std::size_t i = 0; i < batch.size(); ++i) {
        rows[i] = folds[assignment.fold_of(batch.first_row() + i)].new_row();
    }
    const std::size_t size = batch.size();
    const std::size_t stride = folds[0].stride();
    for (const Slot& slot : design.slots) {
        if (&slot == grouping.slot) {
            continue;
        }
        const auto [values, features] = batch.entries(slot);
        const std::size_t first = grouping.without_indicators(slot.first);
        if (features == nullptr) {
            for (std::size_t i = 0; i < size; ++i) {
                rows[i][first * stride] = values[i];
            }
        } else {
            for (std::size_t i = 0; i < size; ++i) {
                rows[i][(first + features[i] - slot.first) * stride] = values[i];
            }
        }
    }
    if (grouping.slot != nullptr) {
        const auto [values, features] = batch.entries(*grouping.slot);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const std::size_t group =
                rounded(values[i]) == 0 ? grouping.indicators : features[i] - grouping.first;
            folds[assignment.fold_of(batch.first_row() + i)].pool(rows[i], group, 1);
        }
    }
}

/// For each fold, the triangle of its rows of [1 X y].
template <class Real>
std::vector<Triangle<Real>> factorise_folds(const Design& design, const Dataset& data,
                                            const FoldAssignment& assignment,
                                            const Workers& workers) {
    const Grouping grouping(design);
    const std::size_t count = assignment.folds();
    // Each thread holds buffered rows and a triangle for every fold, so both have their bounds.
    const std::size_t capacity =
        std::min({batch_rows, data.tally.rows / count + 2, 10 * batch_rows / count + 16});
    const std::size_t affordable = 50'000'000 / count / grouping.others / grouping.others;
    const Workers few{std::clamp<std::size_t>(affordable, 1, workers.threads),
                      workers.progress};
    // A partition must be long enough to be worth merging.
    const std::vector<Partition> partitions =
        data.partitions(std::max<std::size_t>(8192, 4 * count * design.features.size()));

    std::vector<IncrementalQr<Real>> totals;
    few.each("fitting", partitions.size(), [&](std::size_t index, const InTurn& in_turn) {
        std::vector<IncrementalQr<Real>> folds(count, IncrementalQr<Real>(grouping, capacity));
        FoldAssignment own_assignment = assignment;
        for (Batches<Real> batch(design, data, partitions[index]); batch.next();) {
            add_batch(batch, design, own_assignment, grouping, folds);
        }
        for (IncrementalQr<Real>& fold : folds) {
            fold.flush();
        }
        in_turn([&] {
            for (std::size_t fold = 0; fold < totals.size(); ++fold) {
                totals[fold].merge(std::move(folds[fold]));
            }
            if (totals.empty()) {
                totals = std::move(folds);
            }
        });
    });

    std::vector<Triangle<Real>> triangles(count);
    workers.each("fitting the folds", count, [&](std::size_t fold, const InTurn& in_turn) {
        Triangle<Real> triangle = totals[fold].finish();
        in_turn([&] { triangles[fold] = std::move(triangle); });
    });
    return triangles;
}

/// For each fold, the triangle of all the other folds.
template <class Real>
std::vector<Triangle<Real>> complements(const std::vector<Triangle<Real>>& folds) {
    // Each is the folds after it merged with the folds before it: three merges a fold.
    std::vector<Triangle<Real>> others(folds.size(), Triangle<Real>(folds[0].size()));
    for (std::size_t fold = folds.size() - 1; fold > 0; --fold) {
        others[fold - 1] = others[fold];
        others[fold - 1].merge(folds[fold]);
    }
    Triangle<Real> before(folds[0].size());
    for (std::size_t fold = 1; fold < folds.size(); ++fold) {
        before.merge(folds[fold - 1]);
        others[fold].merge(before);
    }
    return others;
}

} // namespace regress::fit
