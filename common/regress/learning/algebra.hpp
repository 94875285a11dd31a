/// @file
/// The book's vectors and matrices, which are uBLAS's, and a few ways to make them.
#pragma once

#include <regress/ublas_setup.hpp>

#include <boost/version.hpp>

#if __cplusplus > 201703L && BOOST_VERSION < 107500
#error "regress needs C++17 here: the uBLAS of Boost 1.74 does not compile as C++20 or later."
#endif

#include <boost/numeric/ublas/matrix.hpp>
#include <boost/numeric/ublas/matrix_proxy.hpp>
#include <boost/numeric/ublas/vector.hpp>
#include <boost/numeric/ublas/vector_proxy.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

/// The library that the chapters share.
namespace regress {

namespace ublas = boost::numeric::ublas;

/// A column of numbers. `Vector v(n)` is uninitialised; `Vector v(n, 0.0)` holds zeros.
using Vector = ublas::vector<double>;

/// A table of numbers, stored column by column: `m(n, j)` is in row `n` and column `j`.
using Matrix = ublas::matrix<double, ublas::column_major>;

/// Row numbers, counted from 0.
using Rows = std::vector<std::size_t>;

/// The vector with these elements: `vector_of({1, 2, 3})`.
Vector vector_of(const std::vector<double>& elements);

/// `count` evenly spaced numbers, the first `from` and the last `to`.
Vector evenly_spaced(double from, double to, std::size_t count);

/// The vector of `f(element)` for each element of `v`.
template <class Function>
Vector each(const Vector& v, Function f) {
    Vector result(v.size());
    std::transform(v.data().begin(), v.data().end(), result.data().begin(), f);
    return result;
}

double mean(const Vector& v);     ///< The average of the elements.
double smallest(const Vector& v); ///< The smallest element.
double largest(const Vector& v);  ///< The largest element.

/// The chosen elements, in the order given. A row may be chosen more than once.
Vector pick(const Vector& v, const Rows& rows);

/// The chosen rows, in the order given. A row may be chosen more than once.
Matrix pick(const Matrix& m, const Rows& rows);

/// The product @f$ M \mathbf{v} @f$.
Vector times(const Matrix& m, const Vector& v);

/// The product @f$ M^\top \mathbf{v} @f$.
Vector transposed_times(const Matrix& m, const Vector& v);

/// The singular values of `m`, largest first. Their squares are the eigenvalues of
/// @f$ M^\top M @f$.
Vector singular_values(const Matrix& m);

} // namespace regress
