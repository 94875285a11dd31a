/**
Whatever the model, a slope of the squared loss is −2 times the sum of each residual times the
derivative of its prediction. For the line those derivatives were 1 and $x$. Here they are $x^k$
and, since $x^k = \exp(k \ln x)$, $a x^k \ln x$. A neural network is trained by the same rule,
with a longer chain.

What is new is that these derivatives depend on the parameters. So the curvature differs from
place to place, a rate that is stable here may diverge there, and the chapter's proof that the
loss is convex no longer applies.
*/
#include <exercise.hpp>

using namespace regress;

Vector power_law_gradient(const Vector& x, const Vector& y, double a, double k) {
    Vector gradient(2, 0.0);
    for (std::size_t n = 0; n < x.size(); ++n) {
        const double power = std::pow(x[n], k);
        const double r = y[n] - a * power;
        gradient += -2 * r * vector_of({power, a * power * std::log(x[n])});
    }
    return gradient;
}
