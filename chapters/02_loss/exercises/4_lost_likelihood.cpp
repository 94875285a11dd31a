/**
Find the bug: the lost likelihood

This function should return $\ln \ell$, the natural logarithm of a line's likelihood, given its
residuals `r` and the width `sigma` of the Gaussian noise. On paper it is flawless, and on ten
Pokémon it works. On a few hundred it gives every line the same score. Mend it, so that it is
right for any number of examples, and for a wild outlier too.
*/
#include <exercise.hpp>

using namespace regress;

double log_likelihood(const Vector& r, double sigma) {
    const double pi = std::acos(-1.0);
    double likelihood = 1;
    for (const double miss : r) {
        const double bell = std::exp(-miss * miss / (2 * sigma * sigma));
        likelihood *= bell / (sigma * std::sqrt(2 * pi));
    }
    return std::log(likelihood);
}
