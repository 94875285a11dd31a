/// @file
/// The singular value decomposition, by LAPACK. Matrices are stored column by column.
#pragma once

#include <cstddef>
#include <vector>

namespace regress::fit {

/// A square matrix as U diag(values) Vᵀ.
struct Svd {
    std::vector<double> u;            ///< U.
    std::vector<double> values;       ///< The singular values, largest first.
    std::vector<double> v_transposed; ///< Vᵀ.
};

/// The singular value decomposition of a `size` × `size` matrix. Threads take turns at it.
Svd svd_of(const std::vector<double>& matrix, std::size_t size);

} // namespace regress::fit
