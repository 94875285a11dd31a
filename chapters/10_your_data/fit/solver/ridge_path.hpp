/// @file
/// Ridge for many values of λ, at little more than the cost of one.
///
/// Reflections from both sides turn the standardised features into a matrix B that has only a
/// diagonal and the line above it. They keep the lengths of the residuals and of the weights, and
/// so the loss. Ridge on B then takes two rotations for each feature (Eldén's method).
#pragma once

#include "solver/solution.hpp"

namespace regress::fit {

/// The fits of one triangle of [1 X y].
template <class Real>
class RidgePath {
public:
    /// Both must outlast it. Centring the features is leaving out the triangle's top row.
    RidgePath(const DesignMatrix& design, const Triangle<Real>& rows)
        : design_(design), rows_(rows), top_(design.has_intercept ? 1 : 0),
          size_(design.target() - top_), depth_(std::min(size_, rows.height() - top_ + 1)),
          scales_(rows.size()), b_(size_ + 1, depth_), above_(depth_) {
        for (const std::size_t j : design.listed) {
            scales_[j] = j == 0 ? 0 : rounded(scale_of(design, rows, j));
        }
        scales_.back() = 1;
        for (std::size_t j = top_; j < rows.size(); ++j) {
            for (std::size_t i = 0;
                 scales_[j] > 0 && i < std::min(depth_, rows.height() - top_); ++i) {
                b_.column(j - top_)[i] = rounded(rows.column(j)[top_ + i]) / scales_[j];
            }
        }
        for (std::size_t k = 0; k + 1 < depth_; ++k) {
            b_.clear_below(k, k, depth_);
            clear_row(k);
        }
    }

    /// The weights for one λ, in the features' own units.
    [[nodiscard]] std::vector<Real> weights(double lambda) const {
        std::vector<double> z = bidiagonal_ridge(lambda);
        for (std::size_t k = from_right_.size(); k-- > 0;) {
            from_right_[k].apply(z[k + 1], z.data() + k + 2);
        }
        std::vector<Real> all(design_.target());
        Real unexplained = *rows_.column(design_.target());
        for (std::size_t j = 1; j < all.size(); ++j) {
            all[j] = scales_[j] > 0 ? z[j - top_] / scales_[j] : 0;
            unexplained = unexplained - all[j] * *rows_.column(j);
        }
        all[0] = design_.has_intercept ? unexplained / *rows_.column(0) : 0;
        return all;
    }

private:
    // Reflects the rows, so that row k ends just after the diagonal.
    void clear_row(std::size_t k) {
        const std::size_t count = size_ - k - 1;
        const std::size_t below = depth_ - k - 1;
        double* const row = directions_.emplace_back(count).data();
        for (std::size_t j = 0; j < count; ++j) {
            row[j] = b_.column(k + 1 + j)[k];
        }
        const double tau = from_right_.emplace_back(row[0], row + 1, count - 1).tau();
        above_[k] = std::exchange(row[0], 1);
        std::vector<double> along(below); // Each later row's part along that direction.
        for (std::size_t j = 0; j < count; ++j) {
            add_multiple(along.data(), row[j], b_.column(k + 1 + j) + k + 1, below);
        }
        for (std::size_t j = 0; j < count; ++j) {
            add_multiple(b_.column(k + 1 + j) + k + 1, -tau * row[j], along.data(), below);
        }
    }

    // As in chapter 6, each penalty is one more row. Rotating it into row k of B leaves a number
    // under column k + 1, and a second rotation joins that to the next penalty.
    [[nodiscard]] std::vector<double> bidiagonal_ridge(double lambda) const {
        const double* const target = b_.column(size_);
        std::vector<double> z(size_ + 1);
        std::vector<double> ties(depth_); // How much of z[k + 1] is still to come off z[k].
        double penalty = std::sqrt(lambda);
        double its_target = 0;
        for (std::size_t k = 0; k < depth_; ++k) {
            const double length = std::hypot(b_.column(k)[k], penalty);
            const double cosine = b_.column(k)[k] / length;
            const double sine = penalty / length;
            z[k] = (cosine * target[k] + sine * its_target) / length;
            ties[k] = cosine * above_[k] / length;
            const double left = -sine * above_[k];
            penalty = std::sqrt(left * left + lambda);
            its_target = left / penalty * (cosine * its_target - sine * target[k]);
        }
        for (std::size_t k = depth_; k-- > 0;) {
            z[k] -= ties[k] * z[k + 1];
        }
        return z;
    }

    const DesignMatrix& design_;
    const Triangle<Real>& rows_;
    std::size_t top_;
    std::size_t size_;
    std::size_t depth_;          // B has so many rows and columns, and is 0 beyond them.
    std::vector<double> scales_; // 0 for a feature that gets no weight.
    Triangle<double> b_;        // The features, which fill it until they are B, and the target.
    std::vector<double> above_; // B's line above the diagonal.
    std::vector<Reflection<double>> from_right_;
    std::vector<std::vector<double>> directions_; // Theirs.
};

} // namespace regress::fit
