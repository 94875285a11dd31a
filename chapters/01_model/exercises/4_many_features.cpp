/**
Find the bug: many features

This function should give the linear model's prediction for each example. The matrix `x` has a
row for each example and a column for each feature, with no column of ones: the bias `b` comes
separately. Its author tried it on one example with one feature, and it worked. It has two bugs.
*/
#include <exercise.hpp>

using namespace regress;

Vector predict_all(const Matrix& x, double b, const Vector& w) {
    Vector y_hat(x.size1(), 0.0);
    double total = 0;
    for (std::size_t n = 0; n < x.size1(); ++n) {
        for (std::size_t i = 0; i < x.size2(); ++i) {
            total += b + w[i] * x(n, i);
        }
        y_hat[n] = total;
    }
    return y_hat;
}
