#include <regress/learning/scaling.hpp>

#include <cmath>

namespace regress {

double standard_deviation(const Vector& v) {
    const Vector deviations = v - Vector(v.size(), mean(v));
    return norm_2(deviations) / std::sqrt(static_cast<double>(v.size()));
}

Scaling scaling_of(const Features& train) {
    const std::size_t p = train.terms.size();
    Scaling scaling{Vector(p, 0.0), Vector(p, 1.0)}; // A bias column stays as it is.
    for (std::size_t i = 0; i < p; ++i) {
        if (train.terms[i].role == Role::weight) {
            const Vector values = column(train.x, i);
            if (smallest(values) < largest(values)) {
                scaling.centre[i] = mean(values);
                scaling.spread[i] = standard_deviation(values);
            } else { // A constant column has no spread to divide by.
                scaling.centre[i] = values[0];
            }
        }
    }
    return scaling;
}

Features scaled(const Features& features, const Scaling& scaling) {
    Features result = features;
    for (std::size_t i = 0; i < result.x.size2(); ++i) {
        for (std::size_t n = 0; n < result.x.size1(); ++n) {
            result.x(n, i) = (features.x(n, i) - scaling.centre[i]) / scaling.spread[i];
        }
    }
    return result;
}

} // namespace regress
