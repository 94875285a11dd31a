/// @file
/// Dates as numbers: days since 1970-01-01, with the time of day as a fraction.
#pragma once

#include <optional>
#include <string_view>

namespace regress::csv {

/// What a date means in each of the two orders. Only one like `05/01/2026` means two things.
/// It means nothing if there is no such day, or if its year has two digits.
struct Date {
    std::optional<double> day_first;   ///< If the day stands before the month.
    std::optional<double> month_first; ///< If it is the other way round.
};

/// Both readings of a cell, if it has the shape of a date.
std::optional<Date> date_in(std::string_view cell);

} // namespace regress::csv
