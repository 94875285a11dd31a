/**
Implement: the slopes of a power law

Perhaps the new CP grows as some power of the old one: $\hat y = a x^k$, with the parameters $a$
and $k$. This is no linear model, and our closed form cannot fit it. But descent needs only a
slope. Derive the gradient of the squared loss $L = \sum (y - a x^k)^2$, and return it as
`vector_of({slope_in_a, slope_in_k})`.

Every input is positive. `std::pow(x[n], k)` is a power, and `std::log` is the natural logarithm.
*/
#include <exercise.hpp>

using namespace regress;

Vector power_law_gradient(const Vector& x, const Vector& y, double a, double k) {
    not_written_yet();
}
