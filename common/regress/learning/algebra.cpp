#include <regress/learning/algebra.hpp>

#include <regress/support/blas.hpp>
#include <regress/support/error.hpp>

#include <cblas.h>
#include <lapacke.h>

namespace regress {

namespace {

void require_fit(std::size_t in_matrix, const Vector& v) {
    if (v.size() != in_matrix) {
        throw ublas::bad_size("the matrix and the vector of a product differ in size");
    }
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
    if (!rows.empty() && *std::max_element(rows.begin(), rows.end()) >= m.size1()) {
        throw ublas::bad_index("there is no such row to pick");
    }
    Matrix picked(rows.size(), m.size2());
    double* next = picked.data().begin(); // Checking each access would take most of the time.
    for (std::size_t j = 0; j < m.size2(); ++j) {
        for (const std::size_t i : rows) {
            *next++ = m.data().begin()[j * m.size1() + i];
        }
    }
    return picked;
}

// The products go a column at a time, which needs no turn_at_blas() and so suits threads.
Vector times(const Matrix& m, const Vector& v) {
    require_fit(m.size2(), v);
    Vector result(m.size1(), 0.0);
    for (std::size_t j = 0; j < m.size2(); ++j) {
        cblas_daxpy(static_cast<int>(m.size1()), v[j], m.data().begin() + j * m.size1(), 1,
                    result.data().begin(), 1);
    }
    return result;
}

Vector transposed_times(const Matrix& m, const Vector& v) {
    require_fit(m.size1(), v);
    Vector result(m.size2());
    for (std::size_t j = 0; j < m.size2(); ++j) {
        result[j] = cblas_ddot(static_cast<int>(m.size1()), m.data().begin() + j * m.size1(), 1,
                               v.data().begin(), 1);
    }
    return result;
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
