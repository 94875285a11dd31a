/**
This is the Theil–Sen line. One wild example spoils only the slopes that it takes part in, and
those land at the ends of the sorted list, where the median ignores them. The price is time: N
examples make N(N − 1)/2 pairs.
*/
#include <exercise.hpp>

using namespace regress;

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Line median_line(const Vector& x, const Vector& y) {
    std::vector<double> slopes;
    for (std::size_t n = 0; n < x.size(); ++n) {
        for (std::size_t m = 0; m < n; ++m) {
            if (x[m] != x[n]) {
                slopes.push_back((y[n] - y[m]) / (x[n] - x[m]));
            }
        }
    }
    const double w = median(slopes);
    const Vector biases = y - w * x;
    return {median({biases.begin(), biases.end()}), w};
}
