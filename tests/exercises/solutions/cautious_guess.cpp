/**
Between targets the loss is a straight line, so some target is a best guess, and you could just
try them all. The slope tells us which will win. With $k$ of the $N$ targets below the guess,
raising it by one costs `k * too_high` and saves `(N - k) * too_low`. So climb through the
sorted targets until the saving no longer exceeds the cost.

That leaves about the fraction `too_low / (too_low + too_high)` of the targets below the guess,
which is called a *quantile*. Equal prices give the median, whereas the squared loss would give
the mean. Only the count on each side matters, so moving an outlier further out changes nothing.
*/
#include <exercise.hpp>

using namespace regress;

double cautious_guess(const Vector& y, double too_high, double too_low) {
    std::vector<double> targets(y.begin(), y.end());
    std::sort(targets.begin(), targets.end());
    const double fraction = too_low / (too_low + too_high);
    const double passed = std::ceil(fraction * static_cast<double>(targets.size()));
    return targets[static_cast<std::size_t>(passed) - 1];
}
