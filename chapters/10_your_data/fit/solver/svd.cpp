#include "solver/svd.hpp"

#include <regress/support/error.hpp>

#include <cblas.h>
#include <lapacke.h>

#include <mutex>

namespace regress::fit {

namespace {

// OpenBLAS asks for 128 MiB on first use, and if refused it asks for ever. So see that there is as
// much, which throws if not, and have it taken at once by solving 1 x = 1.
void reserve_work_space() {
    ::operator delete(::operator new (std::size_t{129} << 20));
    const double a = 1;
    double x = 1;
    cblas_dtrsm(CblasColMajor, CblasLeft, CblasUpper, CblasNoTrans, CblasNonUnit, 1, 1, 1, &a,
                1, &x, 1);
}

// Debian's serial OpenBLAS hands out its work space without a lock, so two calls at once can
// silently spoil each other's results. A threaded one is kept to one thread, so that its rounding
// does not depend on the number of cores.
std::unique_lock<std::mutex> sole_use_of_openblas() {
    static std::mutex mutex;
    static bool is_ready = false;
    std::unique_lock lock(mutex);
    if (!is_ready) {
        openblas_set_num_threads(1);
        reserve_work_space();
        is_ready = true;
    }
    return lock;
}

} // namespace

Svd svd_of(const std::vector<double>& matrix, std::size_t size) {
    const auto lock = sole_use_of_openblas();
    Svd svd{matrix, std::vector<double>(size), std::vector<double>(size * size)};
    const auto n = static_cast<int>(size);
    if (n == 0 ||
        LAPACKE_dgesdd(LAPACK_COL_MAJOR, 'O', n, n, svd.u.data(), n, svd.values.data(), nullptr,
                       1, svd.v_transposed.data(), n) == 0) {
        return svd;
    }
    // That fast method sometimes fails to converge on many equal singular values, such as a
    // factor with many levels has. The slow one does not.
    svd.u = matrix;
    std::vector<double> unconverged(size);
    if (LAPACKE_dgesvd(LAPACK_COL_MAJOR, 'O', 'A', n, n, svd.u.data(), n, svd.values.data(),
                       nullptr, 1, svd.v_transposed.data(), n, unconverged.data()) != 0) {
        throw Error("the singular value decomposition failed; give --lambda a number");
    }
    return svd;
}

} // namespace regress::fit
