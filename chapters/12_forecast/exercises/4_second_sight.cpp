/**
Find the bug: second sight

A single reading is jumpy, so here is a smoother feature. For each hour `t` it should be the mean over
the latest `width` hours, `t` included, or over as many as there have been. A gap among them counts as
the usual level, which is the mean of all the readings known at hour `t`. Hour 0 is never a gap.

A model with this feature gets a wonderful score, even by forward validation, and could never repeat
it in real use. There are two leaks. Once they are mended, cutting the end off the series will change
no earlier element of the result.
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
    const double usual = usual_level(series, series.size());
    Vector smooth(series.size(), 0.0);
    for (std::size_t t = 0; t < series.size(); ++t) {
        const std::size_t end = std::min(t + 1 + width / 2, series.size());
        const std::size_t start = end < width ? 0 : end - width;
        for (std::size_t hour = start; hour < end; ++hour) {
            smooth[t] += std::isnan(series[hour]) ? usual : series[hour];
        }
        smooth[t] /= static_cast<double>(end - start);
    }
    return smooth;
}
