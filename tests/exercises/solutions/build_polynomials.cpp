/**
`row(a, k)` and `column(x, i)` treat a row or a column as a vector, which saves a loop each. The test
set appears in `sweep` only to be scored: it never reaches `least_squares`.
*/
#include <build.hpp>

namespace chapter4 {

Matrix polynomial(const Vector& x, std::size_t degree) {
    Matrix m(x.size(), degree + 1, 1.0);
    for (std::size_t n = 0; n < x.size(); ++n) {
        for (std::size_t i = 1; i <= degree; ++i) {
            m(n, i) = m(n, i - 1) * x[n];
        }
    }
    return m;
}

Vector solve(Matrix a, Vector c) {
    const std::size_t p = c.size();
    for (std::size_t i = 0; i < p; ++i) { // Equation i removes unknown i from all the others.
        for (std::size_t k = 0; k < p; ++k) {
            if (k != i) {
                const double multiple = a(k, i) / a(i, i);
                row(a, k) -= multiple * row(a, i);
                c[k] -= multiple * c[i];
            }
        }
    }
    Vector theta(p, 0.0);
    for (std::size_t i = 0; i < p; ++i) {
        theta[i] = c[i] / a(i, i);
    }
    return theta;
}

Vector least_squares(const Matrix& x, const Vector& y) {
    const std::size_t p = x.size2();
    Matrix a(p, p, 0.0);
    Vector c(p, 0.0);
    for (std::size_t i = 0; i < p; ++i) {
        for (std::size_t j = 0; j < p; ++j) {
            a(i, j) = inner_prod(column(x, i), column(x, j));
        }
        c[i] = inner_prod(column(x, i), y);
    }
    return solve(a, c);
}

Matrix sweep(const Vector& train_x, const Vector& train_y, const Vector& test_x,
             const Vector& test_y, std::size_t highest) {
    Matrix errors(highest + 1, 2, 0.0);
    for (std::size_t d = 0; d <= highest; ++d) {
        const Matrix train = polynomial(train_x, d);
        const Matrix test = polynomial(test_x, d);
        const Vector theta = least_squares(train, train_y);
        errors(d, 0) = chapter2::rmse(train_y, chapter1::predict(train, theta));
        errors(d, 1) = chapter2::rmse(test_y, chapter1::predict(test, theta));
    }
    return errors;
}

} // namespace chapter4
