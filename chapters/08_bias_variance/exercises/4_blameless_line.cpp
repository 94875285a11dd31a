/**
Find the bug: the blameless line

`y_hat(k, n)` is the prediction of world $k$ for test Pokémon $n$, whose conditional mean is
`y_star[n]`.
This function should return two numbers, bias² and variance, each averaged over the test
Pokémon. It reports that a straight line has almost no bias and a large variance, even on
thousands of rows, when all the worlds draw nearly the same line. It has two bugs.
*/
#include <exercise.hpp>

using namespace regress;

Vector bias2_and_variance(const Matrix& y_hat, const Vector& y_star) {
    double bias = 0;
    double variance = 0;
    for (std::size_t n = 0; n < y_star.size(); ++n) {
        const Vector predictions = column(y_hat, n);
        const double mu = mean(predictions);
        bias += mu - y_star[n];
        for (const double prediction : predictions) {
            variance +=
                std::pow(prediction - y_star[n], 2) / static_cast<double>(y_hat.size1());
        }
    }
    const auto rows = static_cast<double>(y_star.size());
    return vector_of({std::pow(bias / rows, 2), variance / rows});
}
