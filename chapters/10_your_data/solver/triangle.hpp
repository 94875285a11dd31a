/// @file
/// The R of a QR factorisation: a few rows that stand in for any number of them.
#pragma once

#include "solver/kernels.hpp"

#include <vector>

namespace regress::fit {

/// An upper triangular matrix R with RᵀR = AᵀA, where A is all the rows that it has absorbed.
/// So |Rv| = |Av| for every v, and least squares on R is least squares on A.
/// Real is double or DoubleDouble.
template <class Real>
class Triangle {
public:
    /// A triangle of this many columns that has absorbed nothing.
    explicit Triangle(std::size_t size = 0) : size_(size), cells_(size * size) {}

    /// The number of columns, and of rows.
    [[nodiscard]] std::size_t size() const { return size_; }

    Real* column(std::size_t j) { return &cells_[j * size_]; } ///< The top of column j.
    /// The top of column j.
    [[nodiscard]] const Real* column(std::size_t j) const { return &cells_[j * size_]; }

    /// Takes in `count` rows, whose columns start `stride` apart, and overwrites them.
    void absorb(Real* rows, std::size_t count, std::size_t stride,
                bool rows_are_triangular = false);

    /// Takes in all that another has absorbed.
    void merge(Triangle other);

    /// Overwrites b, of length `count`, with the x that solves Rx = b in the top left corner.
    void solve(Real* b, std::size_t count) const;

    /// The same for Rᵀx = b.
    void solve_transposed(Real* b, std::size_t count) const;

    /// The sum of squared residuals of the absorbed rows, if their last column is the target and
    /// the others have these weights.
    [[nodiscard]] double squared_error(const std::vector<Real>& weights) const;

private:
    std::size_t size_;
    std::vector<Real> cells_;
};

/// A Householder reflection, which turns one vector onto the first axis. Each vector is given as
/// its first element, the head, and the rest, the tail.
template <class Real>
class Reflection {
public:
    /// Reflects `head`, and keeps its own direction in place of `tail`, which would become 0.
    Reflection(Real& head, Real* tail, std::size_t count);

    /// Reflects another vector.
    void apply(Real& head, Real* tail) const;

private:
    const Real* direction_;
    std::size_t count_;
    Real strength_ = 0;
};

} // namespace regress::fit
