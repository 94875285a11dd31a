/// @file
/// Dealing the rows into folds, and condensing each fold to a triangle.
#pragma once

#include "rows/dataset.hpp"
#include "solver/triangle.hpp"

#include <cstdint>

namespace regress::fit {

/// Deals rows like cards: each round gives one row to every fold, in an order shuffled afresh.
/// So the folds differ in size by at most one, and a row's fold follows from its number alone.
class Dealer {
public:
    /// A dealer for this many folds.
    Dealer(std::size_t folds, std::uint64_t seed) : order_(folds), seed_(seed) {}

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
    void shuffle(std::size_t round);

    std::vector<std::size_t> order_;
    std::uint64_t seed_;
    std::size_t round_start_ = 0;
    bool is_shuffled_ = false;
};

/// For each fold, the triangle of its rows of [1 X y].
template <class Real>
std::vector<Triangle<Real>> condense(const Design& design, const Dataset& data,
                                     const Dealer& dealer, const Workers& workers);

/// For each fold, the triangle of all the other folds.
template <class Real>
std::vector<Triangle<Real>> complements(const std::vector<Triangle<Real>>& folds);

} // namespace regress::fit
