/// @file
/// The engine's QR factorisation, which keeps only R: a few rows that stand in for any number.
#pragma once

#include "solver/kernels.hpp"

#include <algorithm>
#include <vector>

namespace regress::fit {

/// A Householder reflection, which turns one vector onto the first axis. Each vector is given as
/// its first element, the head, and the rest, the tail.
template <class Real>
class Reflection {
public:
    /// Reflects `head`, and keeps its own direction in place of `tail`, which would become 0.
    Reflection(Real& head, Real* tail, std::size_t count) : direction_(tail), count_(count) {
        const Real squares = dot(tail, tail, count);
        if (rounded(squares) < 1e-270) {
            return; // Only rounding error is so small, and it would underflow.
        }
        // The new head has the opposite sign, so that subtracting it cancels no digits.
        const Real reflected = sqrt(head * head + squares) * (rounded(head) < 0 ? 1 : -1);
        const Real scale = 1 / (head - reflected);
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
            tail[i] = tail[i] * scale;
        }
        tau_ = (reflected - head) / reflected;
        head = reflected;
    }

    /// Reflects another vector.
    void apply(Real& head, Real* tail) const {
        if (rounded(tau_) != 0) {
            const Real amount = tau_ * (head + dot(direction_, tail, count_));
            head = head - amount;
            add_multiple(tail, -amount, direction_, count_);
        }
    }

    /// The τ of I - τ v vᵀ, where v is 1 and then the direction.
    [[nodiscard]] Real tau() const {
        return tau_;
    }

private:
    const Real* direction_;
    std::size_t count_;
    Real tau_ = 0;
};

/// Applies a panel of #tile_width reflections, whose heads are neighbours, to some vectors. That
/// takes two matrix products, and reads each vector once where they would read it in turn. Each
/// vector has a row of `heads` and one of `tails`. Those, like the rows of `directions`, have
/// `count` elements, which is a multiple of #tile_width.
template <class Real>
REGRESS_HOT void reflect(Block<const Real> directions, const Real* taus, std::size_t count,
                         Block<Real> heads, Block<Real> tails, std::size_t vectors) {
    constexpr std::size_t width = tile_width;
    Aligned<Real> transposed(count * width);
    transpose(directions, width, count, transposed.data());
    Real overlaps[width * width] = {}; // The directions' dot products.
    add_product<Real>({overlaps, width}, directions, {transposed.data(), width}, width, count);
    for (std::size_t first = 0; first < vectors; first += 4) { // So few stay in the cache.
        const std::size_t height = std::min<std::size_t>(4, vectors - first);
        Real amounts[4 * width] = {};
        add_tiles<Real>({amounts, width}, {tails[first], tails.stride},
                        {transposed.data(), width}, height, count);
        // Each reflection meets the vector as the earlier ones have left it.
        for (std::size_t k = 0; k < width; ++k) {
            for (std::size_t j = 0; j < height; ++j) {
                Real sum = heads[first + j][k] + amounts[j * width + k];
                for (std::size_t earlier = 0; earlier < k; ++earlier) {
                    sum += overlaps[k * width + earlier] * amounts[j * width + earlier];
                }
                amounts[j * width + k] = -taus[k] * sum;
                heads[first + j][k] += amounts[j * width + k];
            }
        }
        for (std::size_t i = 0; i < count; i += width) {
            add_tiles<Real>({tails[first] + i, tails.stride}, {amounts, width},
                            {directions[0] + i, directions.stride}, height, width);
        }
    }
}

/// An upper triangular matrix R with RᵀR = AᵀA, where A is all the rows that have been added.
/// So |Rv| = |Av| for every v, and least squares on R is least squares on A.
/// Real is double or DoubleDouble. One that starts with a height of 0 keeps no rows of zeros while
/// A has far fewer rows than columns.
template <class Real>
class Triangle {
public:
    /// A triangle of this many columns, for no rows yet.
    explicit Triangle(std::size_t size = 0) : Triangle(size, size) {}

    /// The same, with room for only the top rows.
    Triangle(std::size_t size, std::size_t height)
        : size_(size), height_(height), cells_(size * height) {}

    /// How many rows it keeps. Solving needs them all.
    [[nodiscard]] std::size_t height() const { return height_; }

    /// How many of column j's cells it keeps, down to the diagonal at most.
    [[nodiscard]] std::size_t depth(std::size_t j) const { return std::min(j + 1, height_); }

    /// Adds rows of zeros until it has this many.
    void extend(std::size_t height) {
        if (height > height_) {
            Triangle taller(size_, height);
            for (std::size_t j = 0; j < size_; ++j) {
                std::copy_n(column(j), depth(j), taller.column(j));
            }
            *this = std::move(taller);
        }
    }

    /// The number of columns.
    [[nodiscard]] std::size_t size() const { return size_; }

    /// The top of column j.
    Real* column(std::size_t j) { return cells_.data() + j * height_; }
    /// The same.
    [[nodiscard]] const Real* column(std::size_t j) const {
        return cells_.data() + j * height_;
    }

    /// Takes in `count` rows, whose columns start `stride` apart, and overwrites them.
    void add_rows(Real* rows, std::size_t count, std::size_t stride, bool triangular = false) {
        if (4 * (height_ + count) <= size_) {
            stack(rows, count, stride);
            return;
        }
        extend(size_);
        for (std::size_t first = 0; first < size_; first += tile_width) {
            const std::size_t end = std::min(first + tile_width, size_);
            const std::size_t length = triangular ? end : count;
            const bool as_panel = end < size_ && length % tile_width == 0;
            Real taus[tile_width];
            for (std::size_t j = first; j < end; ++j) {
                const Reflection<Real> reflection(column(j)[j], rows + j * stride, length);
                taus[j - first] = reflection.tau();
                for (std::size_t later = j + 1; later < (as_panel ? end : size_); ++later) {
                    reflection.apply(column(later)[j], rows + later * stride);
                }
            }
            if (as_panel) {
                reflect<Real>({rows + first * stride, stride}, taus, length,
                              {column(end) + first, size_}, {rows + end * stride, stride},
                              size_ - end);
            }
        }
    }

    /// Takes in all the rows of another.
    void merge(Triangle other) {
        if (height_ == 0) {
            *this = std::move(other);
        } else {
            add_rows(other.column(0), other.height_, other.height_, other.height_ == size_);
        }
    }

    /// Reflects the rows from `top` to just before `end`, in column j and all later ones, so that
    /// column j has only zeros under the first.
    void clear_below(std::size_t j, std::size_t top, std::size_t end) {
        const Reflection<Real> reflection(column(j)[top], column(j) + top + 1, end - top - 1);
        for (std::size_t later = j + 1; later < size_; ++later) {
            reflection.apply(column(later)[top], column(later) + top + 1);
        }
        std::fill(column(j) + top + 1, column(j) + end, 0);
    }

    /// Overwrites b, of length `count`, with the x that solves Rx = b in the top left corner.
    void solve(Real* b, std::size_t count) const {
        for (std::size_t j = count; j-- > 0;) {
            b[j] = b[j] / column(j)[j];
            add_multiple(b, -b[j], column(j), j);
        }
    }

    /// Column j of R⁻¹, down to the diagonal.
    [[nodiscard]] std::vector<Real> inverse_column(std::size_t j) const {
        std::vector<Real> x(j + 1);
        x[j] = 1;
        solve(x.data(), j + 1);
        return x;
    }

    /// As solve(), for Rᵀx = b.
    void solve_transposed(Real* b, std::size_t count) const {
        for (std::size_t j = 0; j < count; ++j) {
            b[j] = (b[j] - dot(column(j), b, j)) / column(j)[j];
        }
    }

    /// The sum of squared residuals of the rows, if their last column is the target and the
    /// others have these weights.
    [[nodiscard]] double squared_error(const std::vector<Real>& weights) const {
        std::vector<Real> residuals(column(size_ - 1), column(size_ - 1) + height_);
        for (std::size_t j = 0; j + 1 < size_; ++j) {
            add_multiple(residuals.data(), -weights[j], column(j), depth(j));
        }
        return rounded(dot(residuals.data(), residuals.data(), height_));
    }

private:
    // Puts a few rows under those that it keeps, and reflects each column up to the diagonal.
    void stack(const Real* rows, std::size_t count, std::size_t stride) {
        extend(height_ + count);
        for (std::size_t j = 0; j < size_; ++j) {
            std::copy_n(rows + j * stride, count, column(j) + height_ - count);
        }
        for (std::size_t j = 0; j < height_ && count > 0; ++j) {
            clear_below(j, j, height_);
        }
    }

    std::size_t size_;
    std::size_t height_;
    std::vector<Real> cells_;
};

} // namespace regress::fit
