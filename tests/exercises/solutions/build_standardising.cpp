/**
Since $w' (x - \bar x) / s = (w' / s) x - (w' / s) \bar x$ for each feature, standardising changes only how a function is
written. The set of functions, and the best one in it, stay the same.
*/
#include <build.hpp>

namespace chapter7 {

Vector means_of(const Matrix& x) {
    Vector means(x.size2(), 0.0);
    for (std::size_t i = 0; i < x.size2(); ++i) {
        means[i] = sum(column(x, i)) / static_cast<double>(x.size1());
    }
    return means;
}

Vector deviations_of(const Matrix& x) {
    const Vector means = means_of(x);
    Vector deviations(x.size2(), 0.0);
    for (std::size_t i = 0; i < x.size2(); ++i) {
        double squares = 0;
        for (std::size_t n = 0; n < x.size1(); ++n) {
            squares += std::pow(x(n, i) - means[i], 2);
        }
        deviations[i] = std::sqrt(squares / static_cast<double>(x.size1()));
    }
    return deviations;
}

Matrix standardise(Matrix x, const Vector& means, const Vector& deviations) {
    for (std::size_t i = 1; i < x.size2(); ++i) {
        for (std::size_t n = 0; n < x.size1(); ++n) {
            x(n, i) = (x(n, i) - means[i]) / deviations[i];
        }
    }
    return x;
}

Vector unstandardise(Vector theta, const Vector& means, const Vector& deviations) {
    for (std::size_t i = 1; i < theta.size(); ++i) {
        theta[i] /= deviations[i];
        theta[0] -= theta[i] * means[i];
    }
    return theta;
}

} // namespace chapter7
