/**
The tempting formula is the normal equations in miniature: it squares first and subtracts
afterwards, and the answer lies in the digits that were rounded away. Timestamps are nearly
collinear with the column of ones. The cure is appendix E's: subtract first, then square.

This is Welford's method. A new value, at distance $d$ from the old mean, moves the mean by
$d / n$, and raises the sum of squared distances by $d^2 (n - 1) / n$. That is $d$ times its
distance from the new mean. Only distances are ever multiplied.
*/
#include <exercise.hpp>

double streaming_spread(std::size_t count, const std::function<double()>& next) {
    double centre = 0;
    double squares = 0;
    for (std::size_t n = 1; n <= count; ++n) {
        const double x = next();
        const double d = x - centre;
        centre += d / static_cast<double>(n);
        squares += d * (x - centre);
    }
    return std::sqrt(squares / static_cast<double>(count));
}
