/**
If one target is 1 and the rest are 0, each coefficient's sum has a single term, so the fit is that
row's multipliers. This takes $N$ fits where the chapter takes $p$, but needs no algebra. The two
kinds of error differ only in their guess at each row's noise.
*/
#include <build.hpp>

namespace chapter11 {

namespace {

Vector residuals_of(const Matrix& x, const Vector& y) {
    return y - chapter1::predict(x, chapter4::least_squares(x, y));
}

Vector errors_given(const Matrix& x, const Vector& noise) {
    const Matrix a = multipliers(x);
    Vector errors(x.size2());
    for (std::size_t i = 0; i < x.size2(); ++i) {
        errors[i] = norm_2(element_prod(column(a, i), noise));
    }
    return errors;
}

} // namespace

Matrix multipliers(const Matrix& x) {
    Matrix a(x.size1(), x.size2());
    for (std::size_t n = 0; n < x.size1(); ++n) {
        Vector y(x.size1(), 0.0);
        y[n] = 1;
        row(a, n) = chapter4::least_squares(x, y);
    }
    return a;
}

Vector leverages(const Matrix& x) {
    const Matrix a = multipliers(x);
    Vector h(x.size1());
    for (std::size_t n = 0; n < x.size1(); ++n) {
        h[n] = inner_prod(row(x, n), row(a, n));
    }
    return h;
}

Vector classical_errors(const Matrix& x, const Vector& y) {
    const auto spare = static_cast<double>(x.size1() - x.size2());
    const double s = norm_2(residuals_of(x, y)) / std::sqrt(spare);
    return errors_given(x, Vector(y.size(), s));
}

Vector robust_errors(const Matrix& x, const Vector& y) {
    const Vector h = leverages(x);
    Vector e = residuals_of(x, y);
    for (std::size_t n = 0; n < e.size(); ++n) {
        e[n] /= 1 - h[n];
    }
    return errors_given(x, e);
}

} // namespace chapter11
