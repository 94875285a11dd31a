/// @file
/// The factorisation @f$ X = QR @f$, by which least squares is solved.
#pragma once

#include <regress/learning/algebra.hpp>

namespace regress {

/// The independent columns of a matrix, as @f$ QR @f$.
struct QR {
    std::vector<Vector> q; ///< The columns of @f$ Q @f$: orthogonal, and of length 1.
    std::vector<Vector> r; ///< The columns of @f$ R @f$, each down to the diagonal.
    /// The columns that are left out, being combinations of earlier ones to rounding error.
    std::vector<std::size_t> dependent;
};

/// Takes out of `v` its part along each of the orthogonal unit vectors `q`, and returns the
/// sizes of those parts.
Vector take_out(const std::vector<Vector>& q, Vector& v);

/// Solves @f$ R \mathbf z = \mathbf c @f$ for @f$ \mathbf z @f$.
Vector back_substitute(const std::vector<Vector>& r, Vector c);

/// Factorises `x` by the method of Gram and Schmidt, taking its columns in order.
/// Throws Error if a number is not finite.
QR factorise(const Matrix& x);

} // namespace regress
