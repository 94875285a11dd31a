#include <regress/learning/algebra.hpp>

#include <regress/support/blas.hpp>
#include <regress/support/error.hpp>

#include <cblas.h>
#include <lapacke.h>

namespace regress {

namespace {

Vector product(const Matrix& m, CBLAS_TRANSPOSE transpose, const Vector& v) {
    const bool plain = transpose == CblasNoTrans;
    if (v.size() != (plain ? m.size2() : m.size1())) {
        throw ublas::bad_size("the matrix and the vector of a product differ in size");
    }
    Vector result(plain ? m.size1() : m.size2(), 0.0);
    const auto rows = static_cast<int>(m.size1());
    const auto turn = turn_at_blas();
    cblas_dgemv(CblasColMajor, transpose, rows, static_cast<int>(m.size2()), 1.0,
                m.data().begin(), std::max(rows, 1), v.data().begin(), 1, 1.0,
                result.data().begin(), 1);
    return result;
}

const Vector::array_type& elements_of(const Vector& v) {
    if (v.empty()) {
        throw ublas::bad_size("an empty vector has no mean, smallest or largest element");
    }
    return v.data();
}

} // namespace

Vector vector_of(const std::vector<double>& elements) {
    Vector v(elements.size());
    std::copy(elements.begin(), elements.end(), v.data().begin());
    return v;
}

Vector evenly_spaced(double from, double to, std::size_t count) {
    Vector v(count, from);
    for (std::size_t i = 1; i < count; ++i) {
        v[i] += (to - from) * static_cast<double>(i) / static_cast<double>(count - 1);
    }
    return v;
}

double mean(const Vector& v) {
    return ublas::sum(v) / static_cast<double>(elements_of(v).size());
}

double smallest(const Vector& v) {
    return *std::min_element(elements_of(v).begin(), v.data().end());
}

double largest(const Vector& v) {
    return *std::max_element(elements_of(v).begin(), v.data().end());
}

Vector pick(const Vector& v, const Rows& rows) {
    Vector picked(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        picked[i] = v[rows[i]];
    }
    return picked;
}

Matrix pick(const Matrix& m, const Rows& rows) {
    Matrix picked(rows.size(), m.size2());
    for (std::size_t j = 0; j < m.size2(); ++j) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            picked(i, j) = m(rows[i], j);
        }
    }
    return picked;
}

Vector times(const Matrix& m, const Vector& v) {
    return product(m, CblasNoTrans, v);
}

Vector transposed_times(const Matrix& m, const Vector& v) {
    return product(m, CblasTrans, v);
}

Vector singular_values(Matrix m) {
    const auto rows = static_cast<int>(m.size1());
    Vector values(std::min(m.size1(), m.size2()));
    Vector unconverged(values.size());
    const auto turn = turn_at_blas();
    if (LAPACKE_dgesvd(LAPACK_COL_MAJOR, 'N', 'N', rows, static_cast<int>(m.size2()),
                       m.data().begin(), std::max(rows, 1), values.data().begin(), nullptr, 1,
                       nullptr, 1, unconverged.data().begin()) != 0) {
        throw Error("the singular values of a matrix could not be computed");
    }
    return values;
}

} // namespace regress
