/**
A `double` cannot hold a positive number below about $5 \times 10^{-324}$. Anything much smaller
becomes zero, which is called *underflow*, and the logarithm of zero is minus infinity. A
product of a few hundred small densities gets there. Adding their logarithms cures that, but one
miss of $50\sigma$ has a density that underflows all by itself.

So take the logarithm on paper, and never form the density. What is left is the squared loss,
scaled and shifted. The logarithm is more than a convenience for the algebra: it is what lets a
computer work with likelihoods at all.
*/
#include <exercise.hpp>

using namespace regress;

double log_likelihood(const Vector& r, double sigma) {
    const double pi = std::acos(-1.0);
    double total = 0;
    for (const double miss : r) {
        const double log_bell = -miss * miss / (2 * sigma * sigma);
        total += log_bell - std::log(sigma * std::sqrt(2 * pi));
    }
    return total;
}
