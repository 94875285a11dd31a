/**
Since $A \cos(\alpha - \varphi) = (A \cos\varphi) \cos\alpha + (A \sin\varphi) \sin\alpha$, a wave of
any height and any peak is a weighted sum of one cosine and one sine. So those two columns give a linear
model a clock. They never leak, as the hour is known in advance. A period of 365.25 days gives it the
seasons in the same way.
*/
#include <exercise.hpp>

using namespace regress;

double worst_hour(const Vector& hour, const Vector& y) {
    const double per_hour = 2 * std::acos(-1.0) / 24;
    const Vector cosine = each(hour, [&](double h) { return std::cos(per_hour * h); });
    const Vector sine = each(hour, [&](double h) { return std::sin(per_hour * h); });
    const Features wave = feature("cos", cosine) | feature("sin", sine) | ones(hour.size());
    const Vector theta = least_squares(wave, y).theta;
    const double peak = std::atan2(theta[1], theta[0]) / per_hour;
    return peak < 0 ? peak + 24 : peak;
}
