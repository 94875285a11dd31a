#include <regress/learning/uncertainty.hpp>

#include <regress/learning/scaling.hpp>

#include <cmath>

namespace regress {

double mean_square(const Vector& v) {
    return inner_prod(v, v) / static_cast<double>(v.size());
}

double root_mean_square(const Vector& v) {
    return std::sqrt(mean_square(v));
}

double standard_error(const Vector& v) {
    const auto count = static_cast<double>(v.size());
    return count > 1 ? standard_deviation(v) / std::sqrt(count - 1) : 0;
}

Interval error_bar(const Vector& e) {
    const double m = mean_square(e);
    const double se = standard_error(element_prod(e, e));
    return {std::sqrt(std::max(m - se, 0.0)), std::sqrt(m + se)};
}

double paired_lead(const Vector& first, const Vector& second) {
    const Vector d = element_prod(second, second) - element_prod(first, first);
    const double se = standard_error(d);
    return se > 0 ? mean(d) / se : 0;
}

double median(Vector v) {
    std::sort(v.data().begin(), v.data().end());
    return (v[(v.size() - 1) / 2] + v[v.size() / 2]) / 2;
}

Interval middle_95(Vector v) {
    std::sort(v.data().begin(), v.data().end());
    const std::size_t tail = v.size() / 40; // One in forty is 2.5%.
    return {v[tail], v[v.size() - 1 - tail]};
}

} // namespace regress
