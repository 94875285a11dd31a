#include <regress/learning/algebra.hpp>

#include <cmath>
#include <functional>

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

// Turns two columns within their plane until they stand at a right angle.
// Returns false if they did already.
bool make_orthogonal(Vector& u, Vector& v) {
    const double overlap = inner_prod(u, v);
    if (!(std::abs(overlap) > 1e-15 * norm_2(u) * norm_2(v))) {
        return false;
    }
    const double angle = std::atan(2 * overlap / (inner_prod(u, u) - inner_prod(v, v))) / 2;
    const Vector turned = std::cos(angle) * u + std::sin(angle) * v;
    v = std::cos(angle) * v - std::sin(angle) * u;
    u = turned;
    return true;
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

// The sum of the columns, each times its element of v.
Vector times(const Matrix& m, const Vector& v) {
    require_fit(m.size2(), v);
    Vector result(m.size1(), 0.0);
    const double* cell = m.data().begin(); // The columns lie end to end.
    for (const double weight : v.data()) {
        for (double& element : result.data()) {
            element += weight * *cell++;
        }
    }
    return result;
}

// The inner product of each column with v.
Vector transposed_times(const Matrix& m, const Vector& v) {
    require_fit(m.size1(), v);
    Vector result(m.size2());
    for (std::size_t j = 0; j < m.size2(); ++j) {
        result[j] = inner_prod(column(m, j), v);
    }
    return result;
}

// Jacobi's method. Turning columns keeps the singular values, and once all the columns are
// orthogonal, those are their lengths.
Vector singular_values(const Matrix& m) {
    const double unit = std::max<double>(norm_inf(m), 1e-300); // So that no square overflows.
    std::vector<Vector> columns(m.size2());
    for (std::size_t j = 0; j < m.size2(); ++j) {
        columns[j] = column(m, j) / unit;
    }
    constexpr int most_sweeps = 30; // About ten will do. After that, only rounding is turned.
    bool turned = true;
    for (int sweep = 0; turned && sweep < most_sweeps; ++sweep) {
        turned = false;
        for (std::size_t j = 0; j < columns.size(); ++j) {
            for (std::size_t k = 0; k < j; ++k) {
                turned = make_orthogonal(columns[k], columns[j]) || turned;
            }
        }
    }
    std::vector<double> lengths(columns.size());
    for (std::size_t j = 0; j < columns.size(); ++j) {
        lengths[j] = unit * norm_2(columns[j]);
    }
    std::sort(lengths.begin(), lengths.end(), std::greater<>());
    lengths.resize(std::min(m.size1(), m.size2()));
    return vector_of(lengths);
}

} // namespace regress
