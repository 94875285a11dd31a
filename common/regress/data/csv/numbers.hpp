/// @file
/// Numbers as people write them, with a decimal point or a decimal comma.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace regress::csv {

/// Whether the cell says that its value is unknown: it is empty, `NA`, `n/a`, `NaN` or `?`.
bool is_missing(std::string_view cell);

/// What a cell means under each of the two conventions. `1,234` means something under both.
struct Readings {
    std::optional<double> point; ///< If `.` marks the decimals and `,` the thousands.
    std::optional<double> comma; ///< If it is the other way round.

    /// Whether the convention changes the value.
    [[nodiscard]] bool ambiguous() const { return point && comma && *point != *comma; }
};

/// Both readings of a cell. They may be infinite, but never NaN.
Readings readings_of(std::string_view cell);

/// Whether a column holds dates, and how it means `05/01/2026`.
enum class Dates { none, any_order, day_first, month_first };

/// How one column writes its numbers.
struct Notation {
    char decimal_mark = '\0';  ///< `.` or `,`, or NUL if the file does not tell.
    bool thousands = false;    ///< Whether the other mark is known to group thousands.
    std::string unit{};        ///< The currency, unit or `%` that every cell has.
    Dates dates = Dates::none; ///< With Dates::any_order, such a date is refused.

    /// Whether the cells are numbers and nothing more.
    [[nodiscard]] bool is_bare() const { return unit.empty() && dates == Dates::none; }
};

/// The cell's value, if it is finite and the notation leaves no doubt about it.
std::optional<double> number_in(std::string_view cell, const Notation& notation);

/// For a message: why number_in() gave nothing.
std::string why_no_number(std::string_view cell, const Notation& notation);

} // namespace regress::csv
