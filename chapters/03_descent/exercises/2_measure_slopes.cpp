/**
Implement: measure any gradient

Build a tool that can check every gradient you will ever derive. `loss(theta)` gives the loss
for a `Vector` of parameters, of any size. Return its gradient at `theta` by finite differences:
nudge one parameter each way, with the others where they were, and divide the change in the loss
by the distance between the two places.

One nudge will not suit all parameters, since a `double` keeps only about 16 digits, and adding
0.001 to $10^{15}$ changes nothing. So nudge each parameter by `h` times its own size (its
absolute value), or by `h` itself if that size is below 1.

`Vector moved = theta;` makes a copy that you may change, and `Vector g(n, 0.0);` holds n zeros.
*/
#include <exercise.hpp>

using namespace regress;

Vector measure_slopes(const std::function<double(const Vector&)>& loss, const Vector& theta,
                      double h) {
    not_written_yet();
}
