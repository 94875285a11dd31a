/**
The biases were averaged before they were squared, so that too high here cancelled too low
there. And the scatter was measured about the conditional mean, which gives variance plus bias². Between
them, the two bugs moved the bias into the variance, and would have sent us for more rows when
we needed a better model. A good test of such code is that the two parts add up to the mean of
$(\hat y - y^*)^2$, where $y^*$ is the conditional mean.
*/
#include <exercise.hpp>

using namespace regress;

Vector bias2_and_variance(const Matrix& y_hat, const Vector& y_star) {
    double bias2 = 0;
    double variance = 0;
    for (std::size_t n = 0; n < y_star.size(); ++n) {
        const Vector predictions = column(y_hat, n);
        const double mu = mean(predictions);
        bias2 += std::pow(mu - y_star[n], 2);
        for (const double prediction : predictions) {
            variance += std::pow(prediction - mu, 2) / static_cast<double>(y_hat.size1());
        }
    }
    const auto rows = static_cast<double>(y_star.size());
    return vector_of({bias2 / rows, variance / rows});
}
