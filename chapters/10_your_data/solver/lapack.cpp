#include "solver/lapack.hpp"

#include <regress/support/error.hpp>

#include <cblas.h>
#include <lapacke.h>

#include <algorithm>

namespace regress::fit::lapack {

namespace {

// Our own threads already fill the cores, and a threaded OpenBLAS would only contend with them.
// Debian builds its serial one with locks, so that too may be called from several threads.
void stay_on_this_thread() {
    [[maybe_unused]] static const bool once = (openblas_set_num_threads(1), true);
}

int narrow(std::size_t size) {
    return static_cast<int>(size);
}

} // namespace

void absorb(double* r, std::size_t size, double* rows, std::size_t count, std::size_t stride,
            bool rows_are_triangular) {
    stay_on_this_thread();
    const std::size_t panel = std::min<std::size_t>(size, size < 100 ? 4 : 16);
    std::vector<double> work(2 * panel * size);
    LAPACKE_dtpqrt_work(LAPACK_COL_MAJOR, narrow(count), narrow(size),
                        rows_are_triangular ? narrow(count) : 0, narrow(panel), r, narrow(size),
                        rows, narrow(stride), work.data(), narrow(panel), &work[panel * size]);
}

Svd svd_of(std::vector<double> matrix, std::size_t size) {
    stay_on_this_thread();
    Svd svd{std::move(matrix), std::vector<double>(size), std::vector<double>(size * size)};
    const int n = narrow(size);
    if (n > 0 && LAPACKE_dgesdd(LAPACK_COL_MAJOR, 'O', n, n, svd.u.data(), n, svd.values.data(),
                                nullptr, 1, svd.v_transposed.data(), n) != 0) {
        throw Error("the singular value decomposition failed; give --lambda a number");
    }
    return svd;
}

} // namespace regress::fit::lapack
