#include "solver/kernels.hpp"

namespace regress::fit {

namespace {

// Separate sums need not wait for each other, and fill the processor's vector registers.
template <class Real>
Real dot_of(const Real* a, const Real* b, std::size_t count) {
    Real total = 0;
    std::size_t i = 0;
    if (count >= lanes) {
        Real sums[lanes] = {};
        for (; i + lanes <= count; i += lanes) {
#pragma GCC unroll 4
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                sums[lane] = sums[lane] + a[i + lane] * b[i + lane];
            }
        }
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < lanes; lane += 4) {
            total = total + ((sums[lane] + sums[lane + 1]) + (sums[lane + 2] + sums[lane + 3]));
        }
    }
    for (; i < count; ++i) {
        total = total + a[i] * b[i];
    }
    return total;
}

template <class Real>
void add(Real* __restrict sums, Real factor, const Real* __restrict vector, std::size_t count) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) {
        sums[i] = sums[i] + factor * vector[i];
    }
}

template <class Real>
void multiply(Real* __restrict products, const Real* __restrict factors, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        products[i] = products[i] * factors[i];
    }
}

} // namespace

REGRESS_HOT double dot(const double* a, const double* b, std::size_t count) {
    return dot_of(a, b, count);
}

REGRESS_HOT DoubleDouble dot(const DoubleDouble* a, const DoubleDouble* b, std::size_t count) {
    return dot_of(a, b, count);
}

REGRESS_HOT void add_multiple(double* sums, double factor, const double* vector,
                              std::size_t count) {
    add(sums, factor, vector, count);
}

REGRESS_HOT void add_multiple(DoubleDouble* sums, DoubleDouble factor,
                              const DoubleDouble* vector, std::size_t count) {
    add(sums, factor, vector, count);
}

REGRESS_HOT void multiply_each(double* products, const double* factors, std::size_t count) {
    multiply(products, factors, count);
}

REGRESS_HOT void multiply_each(DoubleDouble* products, const DoubleDouble* factors,
                               std::size_t count) {
    multiply(products, factors, count);
}

} // namespace regress::fit
