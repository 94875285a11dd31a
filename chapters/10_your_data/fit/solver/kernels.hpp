/// @file
/// The inner loops. Real is double or DoubleDouble.
#pragma once

#include "solver/double_double.hpp"

#include <boost/align/aligned_allocator.hpp>
#include <boost/container/vector.hpp>

#include <cstddef>
#include <vector>

/// Marks an inner loop, which g++ optimises fully though the code around it is not. On x86 it is
/// compiled again for processors with AVX2 or AVX-512, and the loader chooses. All versions round
/// alike. In the plain one, each fma is a call into the maths library.
#if __GNUC__ >= 12 && defined(__x86_64__) && defined(__GLIBC__)
#define REGRESS_HOT                                                                            \
    [[gnu::optimize("O3"), gnu::flatten,                                                       \
      gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#elif __GNUC__ >= 12
#define REGRESS_HOT [[gnu::optimize("O3"), gnu::flatten, gnu::noinline]]
#else
#define REGRESS_HOT
#endif

namespace regress::fit {

/// dot() is fastest on a multiple of this many elements.
inline constexpr std::size_t lanes = 16;

/// The sum of `a[i] * b[i]`. Separate sums need not wait for each other, and fill the processor's
/// vector registers.
template <class Real>
REGRESS_HOT Real dot(const Real* a, const Real* b, std::size_t count) {
    Real total = 0;
    std::size_t i = 0;
    if (count >= lanes && sizeof(Real) <= sizeof(DoubleDouble)) {
        Real sums[lanes] = {};
        for (; i + lanes <= count; i += lanes) {
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                sums[lane] += a[i + lane] * b[i + lane];
            }
        }
        for (std::size_t lane = 0; lane < lanes; lane += 4) {
            total += ((sums[lane] + sums[lane + 1]) + (sums[lane + 2] + sums[lane + 3]));
        }
    }
    for (; i < count; ++i) {
        total += a[i] * b[i];
    }
    return total;
}

/// Adds `factor * vector[i]` to each `sums[i]`. The two must not overlap.
template <class Real>
REGRESS_HOT void add_multiple(Real* __restrict sums, Real factor, const Real* __restrict vector,
                              std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        sums[i] += factor * vector[i];
    }
}

/// Multiplies each `products[i]` by `factors[i]`. The two must not overlap.
template <class Real>
REGRESS_HOT void multiply_each(Real* __restrict products, const Real* __restrict factors,
                               std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        products[i] = products[i] * factors[i];
    }
}

/// Numbers that start on a cache line, so that no vector register is loaded from two. Unless it
/// is fully optimised, a std::vector would visit each to make and to destroy it.
template <class Real>
using Aligned = boost::container::vector<Real, boost::alignment::aligned_allocator<Real, 64>>;

/// Part of a matrix whose rows are contiguous.
template <class Real>
struct Block {
    Real* cells;        ///< Its top left corner.
    std::size_t stride; ///< How far apart its rows start.

    Real* operator[](std::size_t row) const { return cells + row * stride; } ///< A row's start.
};

/// How many columns add_product() works out.
inline constexpr std::size_t tile_width = 8;

// A tile's few sums stay in the processor's registers, which one row of longer numbers fills.
template <class Real, std::size_t height = sizeof(Real) == sizeof(double) ? 4 : 1>
void add_tiles(Block<Real> sums, Block<const Real> left, Block<const Real> right,
               std::size_t rows, std::size_t depth, std::size_t top = 0) {
    for (; top + height <= rows; top += height) {
        Real tile[height][tile_width] = {};
        for (std::size_t k = 0; k < depth; ++k) {
            for (std::size_t i = 0; i < height; ++i) {
#pragma omp simd
                for (std::size_t j = 0; j < tile_width; ++j) {
                    tile[i][j] += left[top + i][k] * right[k][j];
                }
            }
        }
        for (std::size_t i = 0; i < height; ++i) {
#pragma omp simd
            for (std::size_t j = 0; j < tile_width; ++j) {
                sums[top + i][j] += tile[i][j];
            }
        }
    }
    if constexpr (height > 1) {
        add_tiles<Real, 1>(sums, left, right, rows, depth, top);
    }
}

/// Adds the product of `left`, which is `rows` × `depth`, and `right`, which is `depth` ×
/// #tile_width, to `sums`.
template <class Real>
REGRESS_HOT void add_product(Block<Real> sums, Block<const Real> left, Block<const Real> right,
                             std::size_t rows, std::size_t depth) {
    add_tiles(sums, left, right, rows, depth);
}

/// Copies a matrix of this `height` and `width` into its transpose.
template <class Real>
void transpose(Block<const Real> from, std::size_t height, std::size_t width, Real* to) {
    for (std::size_t i = 0; i < height; ++i) {
        for (std::size_t j = 0; j < width; ++j) {
            to[j * height + i] = from[i][j];
        }
    }
}

/// The length of a vector, to the precision of a double.
template <class Real>
double length_of(const Real* vector, std::size_t count) {
    return std::sqrt(rounded(dot(vector, vector, count)));
}

} // namespace regress::fit
