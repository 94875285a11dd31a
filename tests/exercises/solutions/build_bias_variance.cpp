/**
Both are statistics of the columns, so chapter 7's functions do the work. The bias compares a
column's mean with the conditional mean, and the variance is its spread about that mean.
*/
#include <build.hpp>

namespace chapter8 {

Matrix predictions_in_worlds(const std::vector<Vector>& xs, const std::vector<Vector>& ys,
                             std::size_t degree, const Vector& test_x) {
    const Matrix test = chapter4::polynomial(test_x, degree);
    Matrix predictions(xs.size(), test_x.size(), 0.0);
    for (std::size_t k = 0; k < xs.size(); ++k) {
        const Vector theta =
            chapter4::least_squares(chapter4::polynomial(xs[k], degree), ys[k]);
        row(predictions, k) = chapter1::predict(test, theta);
    }
    return predictions;
}

double squared_bias(const Matrix& predictions, const Vector& y_star) {
    const Vector bias = chapter7::means_of(predictions) - y_star;
    return inner_prod(bias, bias) / static_cast<double>(bias.size());
}

double variance(const Matrix& predictions) {
    const Vector spread = chapter7::deviations_of(predictions);
    return inner_prod(spread, spread) / static_cast<double>(spread.size());
}

} // namespace chapter8
