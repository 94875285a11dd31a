// Keeps uBLAS's checks on, and makes them quick. It must come before uBLAS does, so the CMake
// package has the compiler include it first.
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

#include <boost/numeric/ublas/functional.hpp>

// Finds a matrix's element. uBLAS's own version also divides, to look for an overflow that making
// the matrix has ruled out, and so takes several times as long.
template <>
inline std::size_t
boost::numeric::ublas::column_major::element(std::size_t i, std::size_t size_i, std::size_t j,
                                             std::size_t size_j) {
    BOOST_UBLAS_CHECK(i < size_i && j < size_j, bad_index());
    return i + j * size_i;
}
