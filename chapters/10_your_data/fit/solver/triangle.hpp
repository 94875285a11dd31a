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

private:
    const Real* direction_;
    std::size_t count_;
    Real tau_ = 0;
};

/// An upper triangular matrix R with RᵀR = AᵀA, where A is all the rows that have been added.
/// So |Rv| = |Av| for every v, and least squares on R is least squares on A.
/// Real is double or DoubleDouble.
template <class Real>
class Triangle {
public:
    /// A triangle of this many columns, for no rows yet.
    explicit Triangle(std::size_t size = 0) : size_(size), cells_(size * size) {}

    /// The number of columns, and of rows.
    [[nodiscard]] std::size_t size() const { return size_; }

    Real* column(std::size_t j) { return &cells_[j * size_]; } ///< The top of column j.
    /// The top of column j.
    [[nodiscard]] const Real* column(std::size_t j) const { return &cells_[j * size_]; }

    /// Takes in `count` rows, whose columns start `stride` apart, and overwrites them.
    void add_rows(Real* rows, std::size_t count, std::size_t stride, bool triangular = false) {
        for (std::size_t j = 0; j < size_; ++j) {
            const Reflection<Real> reflection(column(j)[j], rows + j * stride,
                                              triangular ? j + 1 : count);
            for (std::size_t later = j + 1; later < size_; ++later) {
                reflection.apply(column(later)[j], rows + later * stride);
            }
        }
    }

    /// Takes in all the rows of another.
    void merge(Triangle other) {
        if (std::all_of(cells_.begin(), cells_.end(),
                        [](Real cell) { return rounded(cell) == 0; })) {
            *this = std::move(other);
        } else {
            add_rows(other.column(0), size_, size_, true);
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
        std::vector<Real> residuals(column(size_ - 1), column(size_ - 1) + size_);
        for (std::size_t j = 0; j + 1 < size_; ++j) {
            add_multiple(residuals.data(), -weights[j], column(j), j + 1);
        }
        return rounded(dot(residuals.data(), residuals.data(), size_));
    }

private:
    std::size_t size_;
    std::vector<Real> cells_;
};

} // namespace regress::fit
