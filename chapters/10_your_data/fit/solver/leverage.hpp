/// @file
/// How hard each row pulls on a least-squares fit.
///
/// For a row x, let z = R⁻ᵀx. Its leverage is |z|², and R⁻¹z says how far each weight moves when
/// its target rises by 1. Going by way of z loses half as many digits as xᵀ(XᵀX)⁻¹x would.
#pragma once

#include "rows/batches.hpp"
#include "solver/solution.hpp"

#include <type_traits>

namespace regress::fit {

/// The matrices that a row is multiplied by. They have a row and a column for each feature but
/// the target, which are 0 unless it is kept, and more zeros up to width(). They are stored in the
/// strips that add_product() reads, or row after row if the rows of X are nearly all zeros.
template <class Real>
class Leverages {
public:
    /// Inverts the solution's R.
    Leverages(const DesignMatrix& design, const Solution<Real>& solution,
              const std::vector<double>& sensitivities)
        : features_(design.target()),
          width_((features_ + tile_width - 1) / tile_width * tile_width),
          is_sparse_(features_ > 8 * design.slots.size()), z_from_x_(width_ * width_) {
        const std::vector<std::size_t>& kept = solution.kept;
        Aligned<Real> transposed(width_ * width_);
        for (std::size_t k = 0; k < kept.size(); ++k) {
            const std::vector<Real> column = solution.r.inverse_column(k);
            for (std::size_t i = 0; i <= k; ++i) {
                z_from_x_[is_sparse_ ? kept[i] * width_ + kept[k]
                                     : in_strips(kept[i], kept[k])] = column[i];
                transposed[in_strips(kept[k], kept[i])] = column[i] / sensitivities[kept[i]];
            }
        }
        if (is_sparse_) {
            pulls_from_x_ = times_triangle(z_from_x_, transposed, false);
        } else {
            pulls_from_z_ = as_doubles(std::move(transposed));
        }
    }

    /// How far apart the rows of the next three results start.
    [[nodiscard]] std::size_t width() const { return width_; }

    /// A batch's rows of [1 X].
    template <class Cell>
    Aligned<Real> x_of(Batches<Cell>& batch, const DesignMatrix& design) const {
        Aligned<Real> x(batch.size() * width_);
        for (std::size_t s = 0; s + 1 < design.slots.size(); ++s) {
            batch.write(design.slots[s], x.data(), width_);
        }
        return x;
    }

    /// Each row's z; NaN if a cell is missing.
    [[nodiscard]] Aligned<double> z_of(const Aligned<Real>& x) const {
        return is_sparse_ ? sparse_product(x, z_from_x_)
                          : as_doubles(times_triangle(x, z_from_x_, true));
    }

    /// How far each row's target moves each weight, in units of that weight's sensitivity. So over
    /// the training rows, the squares in a column add up to 1.
    [[nodiscard]] Aligned<double> pulls_of(const Aligned<Real>& x,
                                           const Aligned<double>& z) const {
        return is_sparse_ ? sparse_product(x, pulls_from_x_)
                          : times_triangle(z, pulls_from_z_, false);
    }

private:
    static Aligned<double> as_doubles(Aligned<Real> numbers) {
        if constexpr (std::is_same_v<Real, double>) {
            return numbers;
        } else {
            Aligned<double> all(numbers.size());
            std::transform(numbers.begin(), numbers.end(), all.begin(), rounded<Real>);
            return all;
        }
    }

    // Where a cell is in a matrix that is stored as strips of tile_width columns.
    [[nodiscard]] std::size_t in_strips(std::size_t row, std::size_t column) const {
        return (column / tile_width * width_ + row) * tile_width + column % tile_width;
    }

    // The product of some rows and an upper or a lower triangular matrix, in strips.
    template <class Number>
    [[nodiscard]] Aligned<Number> times_triangle(const Aligned<Number>& rows,
                                                 const Aligned<Number>& matrix,
                                                 bool is_upper) const {
        Aligned<Number> sums(rows.size());
        for (std::size_t j = 0; j < width_; j += tile_width) {
            const std::size_t top = is_upper ? 0 : j;
            const std::size_t end = is_upper ? std::min(j + tile_width, features_) : features_;
            add_product<Number>({&sums[j], width_}, {&rows[top], width_},
                                {&matrix[in_strips(top, j)], tile_width}, rows.size() / width_,
                                end - top);
        }
        return sums;
    }

    [[nodiscard]] Aligned<double> sparse_product(const Aligned<Real>& x,
                                                 const Aligned<Real>& matrix) const {
        Aligned<Real> sums(x.size());
        for (std::size_t start = 0; start < x.size(); start += width_) {
            for (std::size_t j = 0; j < features_; ++j) {
                if (rounded(x[start + j]) != 0) {
                    add_multiple(&sums[start], x[start + j], &matrix[j * width_], width_);
                }
            }
        }
        return as_doubles(std::move(sums));
    }

    std::size_t features_;
    std::size_t width_;
    bool is_sparse_;               // As with hundreds of levels.
    Aligned<Real> z_from_x_;       // R⁻¹.
    Aligned<double> pulls_from_z_; // Its transpose, with columns scaled to length 1.
    Aligned<Real> pulls_from_x_;   // In place of that if is_sparse_: the two multiplied.
};

} // namespace regress::fit
