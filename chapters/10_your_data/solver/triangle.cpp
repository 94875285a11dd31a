#include "solver/triangle.hpp"

#include "solver/lapack.hpp"

#include <algorithm>
#include <type_traits>

namespace regress::fit {

template <class Real>
Reflection<Real>::Reflection(Real& head, Real* tail, std::size_t count)
    : direction_(tail), count_(count) {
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
    strength_ = (reflected - head) / reflected;
    head = reflected;
}

template <class Real>
void Reflection<Real>::apply(Real& head, Real* tail) const {
    if (rounded(strength_) != 0) {
        const Real amount = strength_ * (head + dot(direction_, tail, count_));
        head = head - amount;
        add_multiple(tail, -amount, direction_, count_);
    }
}

template <class Real>
void Triangle<Real>::absorb(Real* rows, std::size_t count, std::size_t stride,
                            bool rows_are_triangular) {
    // LAPACK is faster on long rows, although threads must take turns at it.
    if constexpr (std::is_same_v<Real, double>) {
        if (size_ > 120) {
            lapack::absorb(column(0), size_, rows, count, stride, rows_are_triangular);
            return;
        }
    }
    for (std::size_t j = 0; j < size_; ++j) {
        const Reflection<Real> reflection(column(j)[j], rows + j * stride,
                                          rows_are_triangular ? j + 1 : count);
        for (std::size_t later = j + 1; later < size_; ++later) {
            reflection.apply(column(later)[j], rows + later * stride);
        }
    }
}

template <class Real>
void Triangle<Real>::merge(Triangle other) {
    if (std::all_of(cells_.begin(), cells_.end(),
                    [](Real cell) { return rounded(cell) == 0; })) {
        *this = std::move(other);
    } else {
        absorb(other.column(0), size_, size_, true);
    }
}

template <class Real>
void Triangle<Real>::solve(Real* b, std::size_t count) const {
    for (std::size_t j = count; j-- > 0;) {
        b[j] = b[j] / column(j)[j];
        add_multiple(b, -b[j], column(j), j);
    }
}

template <class Real>
void Triangle<Real>::solve_transposed(Real* b, std::size_t count) const {
    for (std::size_t j = 0; j < count; ++j) {
        b[j] = (b[j] - dot(column(j), b, j)) / column(j)[j];
    }
}

template <class Real>
double Triangle<Real>::squared_error(const std::vector<Real>& weights) const {
    std::vector<Real> residuals(column(size_ - 1), column(size_ - 1) + size_);
    for (std::size_t j = 0; j + 1 < size_; ++j) {
        add_multiple(residuals.data(), -weights[j], column(j), j + 1);
    }
    return rounded(dot(residuals.data(), residuals.data(), size_));
}

template class Reflection<double>;
template class Reflection<DoubleDouble>;
template class Triangle<double>;
template class Triangle<DoubleDouble>;

} // namespace regress::fit
