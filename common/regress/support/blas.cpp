#include <regress/support/blas.hpp>

#include <cblas.h>

namespace regress {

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

} // namespace

std::unique_lock<std::mutex> turn_at_blas() {
    static std::mutex mutex;
    static bool reserved = false;
    std::unique_lock lock(mutex);
    if (!reserved) {
        reserve_work_space();
        reserved = true;
    }
    return lock;
}

} // namespace regress
