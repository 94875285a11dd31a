/**
Stretch: through every point

With $N$ examples whose inputs all differ, one polynomial of degree $N - 1$ or less passes
through them all. It is said to *interpolate* them, and it is overfitting at its purest. Return
its value at the input `asked`. There is at least one example, the inputs come in any order, and
`asked` may be one of them.

The check goes up to 16 examples with CPs between 400 and 600. Their powers are so alike that
rounding defeats `least_squares`, so find a way that solves no equations. Start with an easier
question: which polynomial is 1 at one example's input, and 0 at all the others?
*/
#include <exercise.hpp>

using namespace regress;

double through_every_point(const Vector& x, const Vector& y, double asked) {
    not_written_yet();
}
