/// @file
/// Reducing each fold to a triangle.
#pragma once

#include "rows/batches.hpp"
#include "solver/held_out.hpp"
#include "solver/incremental_qr.hpp"

#include <algorithm>

namespace regress::fit {

/// Calls `visit(i, others, group)` with each row of the batch, as IncrementalQr::add() takes it.
template <class Real, class Visit>
void for_each_pooled(Batches<Real>& batch, const DesignMatrix& design, const Grouping& grouping,
                     Visit visit) {
    const std::size_t width = grouping.others;
    Aligned<Real> rows(batch.size() * width);
    PerRow<std::size_t> groups{};
    for (const Slot& slot : design.slots) {
        if (&slot == grouping.slot) {
            batch.for_each_entry(slot, [&](std::size_t i, std::size_t j, Real value) {
                groups[i] = rounded(value) == 0 ? grouping.indicators : j - grouping.first;
            });
        } else {
            batch.write(slot, rows.data(), width,
                        slot.first < grouping.first ? 0 : grouping.indicators);
        }
    }
    for (std::size_t i = 0; i < batch.size(); ++i) {
        visit(i, &rows[i * width], groups[i]);
    }
}

/// For each fold, the triangle of its rows of [1 X y], or of only those in the top partition.
template <class Real>
std::vector<Triangle<Real>> factorise_folds(const Problem& problem,
                                            const FoldAssignment& assignment,
                                            bool only_top = false) {
    const Grouping grouping(problem.design);
    const std::size_t count = assignment.count();
    // Each thread holds buffered rows and a triangle for every fold, so both have their bounds.
    const std::size_t capacity = std::min(
        {batch_rows, problem.data.tally.rows / count + 2, 10 * batch_rows / count + 16});
    const std::size_t affordable = 50'000'000 / count / grouping.others / grouping.others;
    const Workers few{std::clamp<std::size_t>(affordable, 1, problem.workers.threads),
                      problem.workers.progress};
    // A partition must be long enough to be worth merging.
    const std::vector<Partition> partitions = problem.data.partitions(
        std::max<std::size_t>(8192, 4 * count * problem.design.features.size()));

    const auto factorise = [&](std::size_t index) {
        std::vector<IncrementalQr<Real>> folds(count, IncrementalQr<Real>(grouping, capacity));
        for (Batches<Real> batch(problem.data, partitions[index]); batch.next();) {
            for_each_pooled(batch, problem.design, grouping,
                            [&](std::size_t i, Real* row, std::size_t group) {
                                folds[assignment.fold_of(batch.first_row() + i)].add(row,
                                                                                     group);
                            });
        }
        for (IncrementalQr<Real>& fold : folds) {
            fold.flush();
        }
        return folds;
    };
    std::vector<IncrementalQr<Real>> totals;
    const auto merge = [&](std::vector<IncrementalQr<Real>> folds) {
        for (std::size_t fold = 0; fold < totals.size(); ++fold) {
            totals[fold].merge(std::move(folds[fold]));
        }
        if (totals.empty()) {
            totals = std::move(folds);
        }
    };
    few.each("fitting", only_top ? 1 : partitions.size(), factorise, merge);
    return problem.workers.results(count,
                                   [&](std::size_t fold) { return totals[fold].finish(); });
}

/// For each fold, the triangle of all the other folds.
template <class Real>
std::vector<Triangle<Real>> complements(const std::vector<Triangle<Real>>& folds) {
    // Each is the folds after it merged with the folds before it: three merges a fold.
    std::vector<Triangle<Real>> others(folds.size(), Triangle<Real>(folds[0].size(), 0));
    for (std::size_t fold = folds.size() - 1; fold > 0; --fold) {
        others[fold - 1] = others[fold];
        others[fold - 1].merge(folds[fold]);
    }
    Triangle<Real> before(folds[0].size(), 0);
    for (std::size_t fold = 1; fold < folds.size(); ++fold) {
        before.merge(folds[fold - 1]);
        others[fold].merge(before);
    }
    return others;
}

} // namespace regress::fit
