/**
Stretch: variance without worlds

Suppose that every world has the same training features, `train`, and only the outcomes differ.
Row $n$'s outcome scatters about its conditional mean with the variance `noise[n]`, independently of the
other rows. Each world fits `least_squares(train, y, lambda).theta`, and predicts
`inner_prod(x, theta)` for a new Pokémon, whose features `x` include the 1 for the bias. Return
the variance of that prediction over worlds, exactly and with no random numbers.

You are not told the conditional means, and do not need them. You may call `least_squares` as often as you
like, on any outcomes that you care to invent, and the fit is never singular. `Vector y(n, 0.0)`
makes `n` zeros.
*/
#include <exercise.hpp>

using namespace regress;

double exact_variance(const Features& train, const Vector& noise, const Vector& x,
                      double lambda) {
    not_written_yet();
}
