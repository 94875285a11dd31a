/// @file
/// Numbers, as the summary words them.
#pragma once

#include <regress/learning/uncertainty.hpp>
#include <regress/presentation/numbers.hpp>

#include <fmt/format.h>

#include <cmath>

namespace regress::fit {

/// Six digits, or "n/a" for NaN.
inline std::string figure(double value) {
    return std::isnan(value) ? "n/a" : fmt::format("{:.6g}", value);
}

/// As "21.4 to 27.96".
inline std::string from_to(Interval bar) {
    return fmt::format("{:.4g} to {:.4g}", bar.low, bar.high);
}

/// As "12,345".
inline std::string count(std::size_t number) {
    return fixed(static_cast<double>(number), 0);
}

/// As "1 row" or "2 rows".
inline std::string rows(std::size_t number) {
    return count(number) + (number == 1 ? " row" : " rows");
}

} // namespace regress::fit
