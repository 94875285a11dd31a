/**
A window that is centred on its hour draws a nicer curve, but half of it is the future. The second leak
is quieter: a mean of the whole series puts a little of every later reading into each gap. One test finds
both, and most other leaks in time. Cut the end off the series, and see whether an earlier feature
changes.
*/
#include <exercise.hpp>

using namespace regress;

// The mean of the readings before the hour `end`.
double usual_level(const Vector& series, std::size_t end) {
    double total = 0;
    double readings = 0;
    for (std::size_t t = 0; t < end; ++t) {
        if (!std::isnan(series[t])) {
            total += series[t];
            readings += 1;
        }
    }
    return total / readings;
}

Vector smoothed(const Vector& series, std::size_t width) {
    Vector smooth(series.size(), 0.0);
    for (std::size_t t = 0; t < series.size(); ++t) {
        const double usual = usual_level(series, t + 1);
        const std::size_t end = t + 1;
        const std::size_t start = end < width ? 0 : end - width;
        for (std::size_t hour = start; hour < end; ++hour) {
            smooth[t] += std::isnan(series[hour]) ? usual : series[hour];
        }
        smooth[t] /= static_cast<double>(end - start);
    }
    return smooth;
}
