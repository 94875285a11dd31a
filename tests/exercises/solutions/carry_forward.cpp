/**
This is called *forward filling*. It is tempting to fill only the short gaps, but while a gap lasts
nobody knows how long it will be, so even that would leak. Fill the features only. A filled *target* is
a forecast by persistence, and would let persistence mark its own work.
*/
#include <exercise.hpp>

using namespace regress;

Vector carry_forward(const Vector& series, std::size_t oldest) {
    Vector filled = series;
    std::size_t last = 0; // The hour of the last real reading, once there is one.
    for (std::size_t t = 0; t < series.size(); ++t) {
        if (!std::isnan(series[t])) {
            last = t;
        } else if (t - last <= oldest) {
            filled[t] = series[last];
        }
    }
    return filled;
}
