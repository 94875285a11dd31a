/**
This is Lagrange's formula. Example $n$'s `share` is a polynomial of degree $N - 1$ in `asked`,
which is 1 at its own input and 0 at the others, so the sum passes through every point.

The share is also how far the answer moves when that target is nudged by 1, and it explains the
swings. Two inputs that nearly coincide put a tiny number in a denominator, a wide gap puts
large ones in the numerators, and the noise in the target is multiplied by the result.
*/
#include <exercise.hpp>

using namespace regress;

double through_every_point(const Vector& x, const Vector& y, double asked) {
    double answer = 0;
    for (std::size_t n = 0; n < x.size(); ++n) {
        double share = 1;
        for (std::size_t m = 0; m < x.size(); ++m) {
            if (m != n) {
                share *= (asked - x[m]) / (x[n] - x[m]);
            }
        }
        answer += share * y[n];
    }
    return answer;
}
