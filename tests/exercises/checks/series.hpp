// What the checks of chapter 12 share.
#pragma once

#include <check.hpp>

namespace regress::check {

inline constexpr double gap = std::numeric_limits<double>::quiet_NaN();

// A series as words, so that its gaps can be shown and compared.
inline Labels with_gaps(const Vector& series) {
    Labels words;
    for (const double reading : series) {
        words.push_back(std::isnan(reading) ? "gap" : Answer(reading).text());
    }
    return words;
}

} // namespace regress::check
