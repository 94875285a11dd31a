#include <regress/learning/model.hpp>

namespace regress {

Vector predict(const Line& line, const Vector& x) {
    return each(x, line);
}

Vector predict(const Features& features, const Vector& theta) {
    return times(features.x, theta);
}

Vector weights_of(const Features& features, const Vector& theta) {
    Vector weights = theta;
    for (std::size_t i = 0; i < features.terms.size(); ++i) {
        if (features.terms[i].role == Role::bias) {
            weights[i] = 0;
        }
    }
    return weights;
}

} // namespace regress
