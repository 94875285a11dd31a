/**
Implement: a spread in one pass

To standardise a column too long to store, you need its standard deviation from a single pass.
Each call of `next()` gives the next value. Call it exactly `count` times (at least once), keep
only a few numbers, and return $s = \sqrt{\sum (x - \bar x)^2 / N}$, where $\bar x$ is the mean
and $N$ is `count`.

Algebra offers $\sum (x - \bar x)^2 = \sum x^2 - N \bar x^2$. Try that first. Then make your
function right to five digits for timestamps, which are near 1,700,000,000 and differ by a few
seconds.
*/
#include <exercise.hpp>

using namespace regress;

double streaming_spread(std::size_t count, const std::function<double()>& next) {
    not_written_yet();
}
