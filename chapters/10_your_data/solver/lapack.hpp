/// @file
/// The two jobs that LAPACK does for regress-fit. Matrices are stored column by column.
#pragma once

#include <cstddef>
#include <vector>

/// LAPACK, for one thread at a time; the others wait.
namespace regress::fit::lapack {

/// Replaces the upper triangle `r` by the R of the QR factorisation of `r` above `rows`.
void absorb(double* r, std::size_t size, double* rows, std::size_t count, std::size_t stride,
            bool rows_are_triangular);

/// A square matrix as U diag(values) Vᵀ.
struct Svd {
    std::vector<double> u;            ///< U.
    std::vector<double> values;       ///< The singular values, largest first.
    std::vector<double> v_transposed; ///< Vᵀ.
};

/// The singular value decomposition of a `size` × `size` matrix.
Svd svd_of(const std::vector<double>& matrix, std::size_t size);

} // namespace regress::fit::lapack
