/**
The bias was added once for each feature, and the total ran on from one example into the next.
With one example and one feature neither shows, so test such code on at least two of each, and
on a matrix that is not square. Starting each example's total at `b` mends both.
*/
#include <exercise.hpp>

using namespace regress;

Vector predict_all(const Matrix& x, double b, const Vector& w) {
    Vector y_hat(x.size1(), 0.0);
    for (std::size_t n = 0; n < x.size1(); ++n) {
        double total = b;
        for (std::size_t i = 0; i < x.size2(); ++i) {
            total += w[i] * x(n, i);
        }
        y_hat[n] = total;
    }
    return y_hat;
}
