/**
Once the smallest p-value has passed Bonferroni's test, we take its effect as real. At most $m - 1$
useless features then remain, so the next need only be multiplied by that. The running maximum
stops a weaker result from passing after a stronger one has failed.
*/
#include <exercise.hpp>

using namespace regress;

Vector holm(const Vector& p_values) {
    const std::size_t m = p_values.size();
    Rows order(m);
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](std::size_t a, std::size_t b) { return p_values[a] < p_values[b]; });
    Vector corrected(m);
    double highest = 0;
    for (std::size_t k = 0; k < m; ++k) {
        const double product = static_cast<double>(m - k) * p_values[order[k]];
        highest = std::max(highest, product);
        corrected[order[k]] = std::min(highest, 1.0);
    }
    return corrected;
}
