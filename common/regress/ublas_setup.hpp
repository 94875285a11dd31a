// Keeps uBLAS's checks on, and makes them quick and precise. It must come before uBLAS does, so the
// CMake package has the compiler include it first.
#pragma once

#ifdef BOOST_UBLAS_USE_FAST_SAME
#error "Include regress before uBLAS, or NDEBUG turns a size mismatch into a wrong answer."
#endif

#ifndef BOOST_UBLAS_INLINE
#define BOOST_UBLAS_INLINE inline
#endif
#ifndef BOOST_UBLAS_TYPE_CHECK
#define BOOST_UBLAS_TYPE_CHECK 0 // It would repeat every product, to compare the results.
#endif

#ifndef BOOST_UBLAS_NO_STD_CERR
#define BOOST_UBLAS_NO_STD_CERR // A failed check throws, and prints nothing.
#endif

// The linker keeps one copy of each template, so under NDEBUG a program's unchecked copies would
// replace the library's as well.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <boost/numeric/ublas/detail/config.hpp>
#pragma pop_macro("NDEBUG")

#include <boost/numeric/ublas/exception.hpp>

// Including this again makes `assert` follow the program's own NDEBUG.
#include <cassert>

// uBLAS's own check throws in line, which leaves a loop too large to optimise.
#undef BOOST_UBLAS_CHECK
#define BOOST_UBLAS_CHECK(holds, failure)                                                      \
    if (!(holds)) {                                                                            \
        [&]() __attribute__((cold, noinline, noreturn)) {                                      \
            throw(failure);                                                                    \
        }                                                                                      \
        ();                                                                                    \
    }

#include <boost/numeric/ublas/matrix.hpp>

#include <cstdio>

namespace regress::detail {

// These show an index with its sign, since one that has counted down past 0 is huge.
[[noreturn, gnu::cold, gnu::noinline]] inline void bad_index(std::size_t i, std::size_t size) {
    char text[128];
    std::snprintf(text, sizeof text, "The index %td is out of range for a Vector of size %zu",
                  static_cast<std::ptrdiff_t>(i), size);
    throw boost::numeric::ublas::bad_index(text);
}

[[noreturn, gnu::cold, gnu::noinline]] inline void
bad_index(std::size_t i, std::size_t j, std::size_t rows, std::size_t columns) {
    char text[192];
    std::snprintf(
        text, sizeof text,
        "The index (%td, %td) is out of range for a Matrix of %zu × %zu (rows × columns)",
        static_cast<std::ptrdiff_t>(i), static_cast<std::ptrdiff_t>(j), rows, columns);
    throw boost::numeric::ublas::bad_index(text);
}

} // namespace regress::detail

// A vector's element. uBLAS's own versions say only "bad index".
template <>
inline const double&
boost::numeric::ublas::unbounded_array<double>::operator[](size_type i) const {
    if (i >= size_) {
        regress::detail::bad_index(i, size_);
    }
    return data_[i];
}

template <>
inline double& boost::numeric::ublas::unbounded_array<double>::operator[](size_type i) {
    if (i >= size_) {
        regress::detail::bad_index(i, size_);
    }
    return data_[i];
}

// Finds a matrix's element. uBLAS's own version also divides, to look for an overflow that making
// the matrix has ruled out, and so takes several times as long.
template <>
inline std::size_t
boost::numeric::ublas::column_major::element(std::size_t i, std::size_t size_i, std::size_t j,
                                             std::size_t size_j) {
    if (i >= size_i || j >= size_j) {
        regress::detail::bad_index(i, j, size_i, size_j);
    }
    return i + j * size_i;
}

// uBLAS would check that place again. With two checks, g++ leaves a sum such as `g[j] += m(i, j)`
// in memory, and its loop takes several times as long.
template <>
inline const double&
boost::numeric::ublas::matrix<double, boost::numeric::ublas::column_major>::operator()(
    size_type i, size_type j) const {
    return data_.begin()[column_major::element(i, size1_, j, size2_)];
}

template <>
inline double&
boost::numeric::ublas::matrix<double, boost::numeric::ublas::column_major>::at_element(
    size_type i, size_type j) {
    return data_.begin()[column_major::element(i, size1_, j, size2_)];
}
