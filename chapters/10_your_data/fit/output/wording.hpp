/// @file
/// Numbers and lists, as the summary words them.
#pragma once

#include <regress/learning/uncertainty.hpp>
#include <regress/presentation/numbers.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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

/// As "a, b and 3 more". `total` counts the items if not all are given.
inline std::string listed(const std::vector<std::string>& items, std::size_t most,
                          std::size_t total = 0) {
    const std::size_t shown = std::min(items.size(), most);
    const std::string list =
        fmt::to_string(fmt::join(items.data(), items.data() + shown, ", "));
    const std::size_t more = std::max(total, items.size()) - shown;
    return more > 0 ? fmt::format("{} and {} more", list, count(more)) : list;
}

} // namespace regress::fit
