/**
Transform, fit a line, and transform back. Whatever is done to the training inputs must also be
done to the asked ones, so one function makes the features for both. The curve can bend but
never thrash or go negative. The loss has changed too: a difference of logarithms is the
logarithm of a ratio, so predicting 20 for 10 now costs as much as predicting 2,000 for 1,000.
*/
#include <exercise.hpp>

using namespace regress;

Vector logarithms(const Vector& v) {
    return each(v, [](double e) { return std::log(e); });
}

Features log_features(const Vector& x) {
    return polynomial("log x", logarithms(x), 1);
}

Vector power_law(const Vector& x, const Vector& y, const Vector& asked) {
    const Vector theta = least_squares(log_features(x), logarithms(y)).theta;
    return each(predict(log_features(asked), theta), [](double e) { return std::exp(e); });
}
