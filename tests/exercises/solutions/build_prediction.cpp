/**
The column of ones lets `predict` treat the bias as one more parameter. So it knows nothing about
lines, and will serve unchanged for every model in the book.
*/
#include <build.hpp>

namespace chapter1 {

double predict_one(double b, double w, double x) {
    return b + w * x;
}

Matrix design(const Vector& x) {
    Matrix m(x.size(), 2, 0.0);
    for (std::size_t n = 0; n < x.size(); ++n) {
        m(n, 0) = 1;
        m(n, 1) = x[n];
    }
    return m;
}

Vector predict(const Matrix& x, const Vector& theta) {
    Vector y_hat(x.size1(), 0.0);
    for (std::size_t n = 0; n < x.size1(); ++n) {
        for (std::size_t i = 0; i < x.size2(); ++i) {
            y_hat[n] += x(n, i) * theta[i];
        }
    }
    return y_hat;
}

} // namespace chapter1
