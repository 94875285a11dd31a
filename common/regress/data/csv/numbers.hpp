/// @file
/// Numbers as people write them, with a decimal point or comma, a currency, unit or `%`, or as dates.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace regress::csv {

/// Whether the cell says that its value is unknown: it is empty, `NA`, `n/a`, `NaN` or `?`.
bool is_missing(std::string_view cell);

/// Reads a number such as `-1.5e3`, with this decimal mark, and returns where it stopped.
/// It may be infinite, but never NaN.
const char* read_decimal(const char* at, const char* end, char mark, double& value);

/// The same for a number that is the whole of `text`.
std::optional<double> plain_number(std::string_view text, char mark);

/// What a cell means under each of the two conventions. `1,234` means something under both.
struct Readings {
    std::optional<double> point; ///< If `.` marks the decimals and `,` the thousands.
    std::optional<double> comma; ///< If it is the other way round.

    /// Whether it is a number at all.
    [[nodiscard]] bool any() const { return point || comma; }
    /// Whether the convention changes the value.
    [[nodiscard]] bool ambiguous() const { return point && comma && *point != *comma; }
};

/// Both readings of a cell. They may be infinite, but never NaN.
Readings readings_of(std::string_view cell);

/// A number and what it counts.
struct Amount {
    Readings number;  ///< As written: 5 for `5%`, and −1000 for `($1,000)`.
    std::string unit; ///< What stands before and after it; empty for a bare number.
    /// Whether it is as likely a label, like `12B` or `1 Low`, unless its whole column has that unit.
    bool may_be_label = false;
};

/// The cell as a number with or without a unit. `1st` is neither.
std::optional<Amount> amount_in(std::string_view cell);

/// Whether an amount has this mark in its number. The point of `5 lbs.` does not count.
bool has_mark(std::string_view cell, char mark);

/// Whether the cell is surely an amount or a date, and so no word.
bool is_numeral(std::string_view cell);

/// A date as days since 1970-01-01, in both orders. Only one like `05/01/2026` means two things.
/// It means nothing if there is no such day, or if its year has two digits.
struct Date {
    std::optional<double> day_first;   ///< If the day stands before the month.
    std::optional<double> month_first; ///< If it is the other way round.
};

/// Both readings of a cell, if it has the shape of a date.
std::optional<Date> date_in(std::string_view cell);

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

/// The cell's value, if it is finite and the notation leaves no doubt about it. Otherwise the
/// reason, in words that follow the cell in a message.
std::variant<double, std::string> number_or_reason(std::string_view cell,
                                                   const Notation& notation);

/// The same without the reason.
std::optional<double> number_in(std::string_view cell, const Notation& notation);

} // namespace regress::csv
