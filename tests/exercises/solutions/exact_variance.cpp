/**
Least squares, with or without ridge, is linear in the outcomes, so the prediction is Σ hₙyₙ.
Fitting outcomes that are 1 in row n and 0 elsewhere reveals hₙ. Independent misses add their
variances, which gives Σ hₙ² × noiseₙ. So variance is the training set's noise, amplified by the
fit, and the amplification depends on the features and λ alone. It can be known before a single
Pokémon evolves.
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
