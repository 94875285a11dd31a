/**
Two small tools make every model: putting columns side by side, and multiplying them by a
measurement. Passing `levels` in keeps a column's meaning the same for training and test rows.
*/
#include <build.hpp>

namespace chapter5 {

Matrix indicators(const Labels& species, const Labels& levels) {
    Matrix m(species.size(), levels.size(), 0.0);
    for (std::size_t n = 0; n < species.size(); ++n) {
        for (std::size_t s = 0; s < levels.size(); ++s) {
            m(n, s) = species[n] == levels[s] ? 1 : 0;
        }
    }
    return m;
}

Matrix scale_rows(Matrix m, const Vector& v) {
    for (std::size_t n = 0; n < m.size1(); ++n) {
        row(m, n) *= v[n];
    }
    return m;
}

Matrix side_by_side(const Matrix& left, const Matrix& right) {
    Matrix both(left.size1(), left.size2() + right.size2(), 0.0);
    for (std::size_t i = 0; i < left.size2(); ++i) {
        column(both, i) = column(left, i);
    }
    for (std::size_t i = 0; i < right.size2(); ++i) {
        column(both, left.size2() + i) = column(right, i);
    }
    return both;
}

Matrix species_lines(const Labels& species, const Labels& levels, const Vector& cp) {
    const Matrix is = indicators(species, levels);
    return side_by_side(is, scale_rows(is, cp));
}

Matrix full_model(const Labels& species, const Labels& levels, const Vector& cp,
                  const std::vector<Vector>& shared) {
    const Matrix bends = scale_rows(indicators(species, levels), element_prod(cp, cp));
    Matrix x = side_by_side(species_lines(species, levels, cp), bends);
    for (const Vector& v : shared) {
        const Matrix first = scale_rows(Matrix(v.size(), 1, 1.0), v);
        x = side_by_side(x, side_by_side(first, scale_rows(first, v)));
    }
    return x;
}

} // namespace chapter5
