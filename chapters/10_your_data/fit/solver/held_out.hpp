/// @file
/// Which rows are held out together, and how well they are then predicted.
#pragma once

#include "solver/clusters.hpp"
#include "solver/double_double.hpp"

#include <regress/learning/random.hpp>
#include <regress/learning/uncertainty.hpp>
#include <regress/learning/validation.hpp>

#include <set>

namespace regress::fit {

/// Which fold each row is in. Whole clusters are shuffled and dealt, as rows are in chapter 9. So
/// that no list of them all is needed, they end in blocks of about 20,000 that are dealt alike.
class FoldAssignment {
public:
    /// Deals the clusters into `count` folds.
    explicit FoldAssignment(Clusters clusters = {}, std::size_t count = 1,
                            std::uint32_t seed = 0)
        : clusters_(std::move(clusters)), count_(count), block_(count * (20'011 / count + 1)),
          above_blocks_(clusters_.count % block_) {
        Generator generator(seed);
        for (const std::size_t size : {above_blocks_, clusters_.count < block_ ? 0 : block_}) {
            const Rows order = shuffled(row_numbers(size), generator);
            folds_.resize(folds_.size() + size);
            for (std::size_t i = 0; i < size; ++i) {
                folds_[folds_.size() - size + order[i]] = i % count;
            }
        }
    }

    /// The number of folds.
    [[nodiscard]] std::size_t count() const { return count_; }

    /// The fold of a row, counting the rows in use from 0.
    [[nodiscard]] std::size_t fold_of(std::size_t row) const {
        const std::size_t k = clusters_.of(row);
        return folds_[k < above_blocks_ ? k : above_blocks_ + (k - above_blocks_) % block_];
    }

    /// What was dealt.
    [[nodiscard]] const Clusters& clusters() const { return clusters_; }

private:
    Clusters clusters_;
    std::size_t count_;
    std::size_t block_;              // A multiple of the count, so that the folds stay even.
    std::size_t above_blocks_;       // How many clusters come before the first block.
    std::vector<std::size_t> folds_; // Of those, and then of a block's.
};

/// How well each row is predicted by a fit to the other folds.
struct Validation {
    std::size_t folds = 0;       ///< How many there were.
    FoldAssignment assignment{}; ///< Which rows each had.
    /// For each fold, the weights that were fitted without it.
    std::vector<std::vector<DoubleDouble>> weights{};
    /// The features of the whole fit that some fold had to do without.
    std::set<std::size_t> undetermined{};
    double rmse = 0;      ///< Over all the rows.
    Interval error_bar{}; ///< About that.
};

/// How many values of λ are tried.
inline constexpr std::size_t lambda_count = 50;

/// The cross-validated error of one λ.
struct LambdaScore {
    double lambda; ///< The penalty.
    double rmse;   ///< Over all the rows.
};

/// The λ with the least error; of equals, the largest.
inline LambdaScore best_of(const std::vector<LambdaScore>& scores) {
    return *std::min_element(scores.rbegin(), scores.rend(),
                             [](const auto& a, const auto& b) { return a.rmse < b.rmse; });
}

} // namespace regress::fit
