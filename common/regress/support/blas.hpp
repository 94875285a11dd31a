/// @file
/// Taking turns at OpenBLAS.
#pragma once

#include <mutex>

namespace regress {

/// Hold this lock around a matrix routine of BLAS or LAPACK. Debian's serial OpenBLAS hands out
/// its work space without one, so two calls at once can silently spoil each other's results.
/// Routines on vectors alone use no work space.
[[nodiscard]] std::unique_lock<std::mutex> turn_at_blas();

} // namespace regress
