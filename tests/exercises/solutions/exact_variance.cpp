/**
Least squares, with or without ridge, is linear in the outcomes, so the prediction is
$\sum_n h_n y^{(n)}$. Fitting outcomes that are 1 in row $n$ and 0 elsewhere reveals $h_n$.
Independent misses add their variances, which gives $\sum_n h_n^2 v_n$, where $v_n$ is row $n$'s
noise. Variance is therefore the training set's noise, amplified by the fit, and the amplification
depends on the features and $\lambda$ alone. So the amplification, though not the noise, can be
known before a single Pokémon evolves.
*/
#include <exercise.hpp>

using namespace regress;

double exact_variance(const Features& train, const Vector& noise, const Vector& x,
                      double lambda) {
    double variance = 0;
    for (std::size_t n = 0; n < noise.size(); ++n) {
        Vector y(noise.size(), 0.0);
        y[n] = 1;
        const double h = inner_prod(x, least_squares(train, y, lambda).theta);
        variance += h * h * noise[n];
    }
    return variance;
}
