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
    [[nodiscard]] Real tau() const { return tau_; }

private:
    const Real* direction_;
    std::size_t count_;
    Real tau_ = 0;
};

/// #tile_width reflections, whose heads are neighbours. Applying them at once takes two matrix
/// products, and reads each vector once where they would read it in turn.
template <class Real>
class Panel {
public:
    /// The rows of `directions` have `count` elements, which is a multiple of #tile_width.
    Panel(Block<const Real> directions, const Real* taus, std::size_t count)
        : directions_(directions), taus_(taus), count_(count), transposed_(count * tile_width) {
        for (std::size_t i = 0; i < count; ++i) {
            for (std::size_t k = 0; k < tile_width; ++k) {
                transposed_[i * tile_width + k] = directions[k][i];
            }
        }
        add_product<Real>({overlaps_, tile_width}, directions, {transposed_.data(), tile_width},
                          tile_width, count);
    }

    /// Reflects `height` vectors, each of which has a row of `heads` and one of `tails`.
    template <std::size_t height>
    void apply(Block<Real> heads, Block<Real> tails) const {
        Real cells[height * tile_width] = {};
        const Block<Real> amounts{cells, tile_width};
        add_tile<height, Real>(amounts, {tails.cells, tails.stride},
                               {transposed_.data(), tile_width}, count_);
        // Each reflection meets the vector as the earlier ones have left it.
        for (std::size_t k = 0; k < tile_width; ++k) {
            for (std::size_t j = 0; j < height; ++j) {
                Real sum = heads[j][k] + amounts[j][k];
                for (std::size_t earlier = 0; earlier < k; ++earlier) {
                    sum += overlaps_[k * tile_width + earlier] * amounts[j][earlier];
                }
                amounts[j][k] = -taus_[k] * sum;
                heads[j][k] += amounts[j][k];
            }
        }
        for (std::size_t i = 0; i < count_; i += tile_width) {
            add_tile<height, Real>({tails.cells + i, tails.stride}, {cells, tile_width},
                                   {directions_.cells + i, directions_.stride}, tile_width);
        }
    }

private:
    Block<const Real> directions_;
    const Real* taus_;
    std::size_t count_;
    Aligned<Real> transposed_;
    Real overlaps_[tile_width * tile_width] = {}; // The directions' dot products.
};

/// Applies the panel to this many vectors.
template <class Real>
REGRESS_HOT void reflect(const Panel<Real>& panel, Block<Real> heads, Block<Real> tails,
                         std::size_t vectors) {
    std::size_t j = 0;
    for (; j + tile_height <= vectors; j += tile_height) {
        panel.template apply<tile_height>({heads[j], heads.stride}, {tails[j], tails.stride});
    }
    for (; j < vectors; ++j) {
        panel.template apply<1>({heads[j], heads.stride}, {tails[j], tails.stride});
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

    Real* column(std::size_t j) {
        return cells_.data() + j * height_;
    } ///< The top of column j.
    /// The top of column j.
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
                reflect(Panel<Real>({rows + first * stride, stride}, taus, length),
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
            const Reflection<Real> reflection(column(j)[j], column(j) + j + 1, height_ - j - 1);
            for (std::size_t later = j + 1; later < size_; ++later) {
                reflection.apply(column(later)[j], column(later) + j + 1);
            }
            std::fill(column(j) + j + 1, column(j + 1), 0);
        }
    }

    std::size_t size_;
    std::size_t height_;
    std::vector<Real> cells_;
};

} // namespace regress::fit
