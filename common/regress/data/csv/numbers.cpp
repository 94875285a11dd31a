#include <regress/data/csv/numbers.hpp>

#include <regress/data/csv/dates.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/data/csv/units.hpp>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace regress::csv {

namespace {

std::optional<double> plain_number(std::string_view text, char mark) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, failure] = fast_float::from_chars_advanced(
        text.data(), end, value,
        fast_float::parse_options(fast_float::chars_format::general, mark));
    // Out of range is no failure: 1e-400 comes back as 0, and 1e999 as infinity.
    const bool whole_text = failure != std::errc::invalid_argument && stop == end;
    return whole_text && !std::isnan(value) ? std::optional(value) : std::nullopt;
}

// A number such as 1,234,567.8 or 1 234,5: up to three digits, then groups of exactly three.
std::optional<double> grouped_number(std::string_view text, char mark) {
    const std::string_view first = remove_digits(text);
    if (first.empty() || first.size() > 3 || first[0] == '0') {
        return std::nullopt;
    }
    for (const std::string_view gap :
         {mark == '.' ? "," : ".", " ", "\u00a0", "\u202f", "'", "’"}) {
        if (text.substr(0, gap.size()) == gap) {
            std::string digits(first);
            while (remove_prefix(text, gap)) {
                const std::string_view group = remove_digits(text);
                if (group.size() != 3) {
                    return std::nullopt;
                }
                digits += group;
            }
            return plain_number(digits.append(text), mark);
        }
    }
    return std::nullopt;
}

std::optional<double> reading(std::string_view text, char mark) {
    const bool negative = remove_prefix(text, "-") || remove_prefix(text, "−");
    if (!negative) {
        remove_prefix(text, "+");
    }
    if (text.empty() || text[0] == '-') {
        return std::nullopt;
    }
    std::optional<double> value = plain_number(text, mark);
    if (!value) {
        value = grouped_number(text, mark);
    }
    return value && negative ? -*value : value;
}

std::optional<double> days_in(std::string_view cell, Dates order) {
    const Date date = date_in(cell).value_or(Date{});
    if (order == Dates::any_order && date.day_first != date.month_first) {
        return std::nullopt;
    }
    return order == Dates::month_first ? date.month_first : date.day_first;
}

std::string why_no_date(const Date& date, Dates order) {
    if (order == Dates::none) {
        return " is a date, but the column holds other numbers";
    }
    if (!date.day_first && !date.month_first) {
        return " is no day of the calendar with a year of four digits; write dates as "
               "2026-01-31";
    }
    return order == Dates::any_order
               ? " could have the day or the month first; write dates as 2026-01-31"
               : fmt::format(" does not fit the other dates, which have the {} first",
                             order == Dates::day_first ? "day" : "month");
}

} // namespace

bool is_missing(std::string_view cell) {
    // Not in every letter case: Na and Nan are names.
    constexpr std::array<std::string_view, 9> spellings = {"",    "NA",  "n/a", "N/A", "#N/A",
                                                           "NaN", "nan", "NAN", "?"};
    return std::find(spellings.begin(), spellings.end(), cell) != spellings.end();
}

Readings readings_of(std::string_view cell) {
    return {reading(cell, '.'), reading(cell, ',')};
}

std::optional<double> number_in(std::string_view cell, const Notation& notation) {
    if (notation.dates != Dates::none) {
        return days_in(cell, notation.dates);
    }
    const std::optional<Amount> amount = amount_in(cell);
    if (!amount || amount->unit != notation.unit) {
        return std::nullopt;
    }
    const char mark = notation.decimal_mark;
    const Readings& readings = amount->number;
    const std::string_view digits = cell.substr(0, cell.find_last_of("0123456789"));
    if (readings.ambiguous() && !notation.thousands &&
        digits.find(mark) == std::string_view::npos) {
        return std::nullopt;
    }
    const bool by_point = mark == '.' || (mark == '\0' && readings.point);
    const std::optional<double> value = by_point ? readings.point : readings.comma;
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::string why_no_number(std::string_view cell, const Notation& notation) {
    const std::optional<Amount> amount = amount_in(cell);
    if (const std::optional<Date> date = date_in(cell); date) {
        return in_quotes(cell) + why_no_date(*date, notation.dates);
    }
    if (notation.dates != Dates::none) {
        return in_quotes(cell) + " is not a date like 2026-01-31";
    }
    if (!amount || (amount->may_be_label && notation.unit.empty())) {
        return in_quotes(cell) + " is not a number; if the value is unknown, write NA";
    }
    if (amount->unit != notation.unit) {
        const auto described = [](const std::string& unit) {
            return unit.empty() ? "no unit" : "the unit " + in_quotes(unit);
        };
        return fmt::format("{} has {}, but the column has {}; write it all in one unit, or use "
                           "factor() if these are labels",
                           in_quotes(cell), described(amount->unit), described(notation.unit));
    }
    const Readings& readings = amount->number;
    const auto [point, comma] = readings;
    if (std::isinf(point.value_or(0)) || std::isinf(comma.value_or(0))) {
        return in_quotes(cell) + " is infinite, or too large to compute with";
    }
    if (readings.ambiguous()) {
        return fmt::format("{} could mean {} or {}; write the column without thousands "
                           "separators, or with a fourth decimal",
                           in_quotes(cell), point.value_or(0), comma.value_or(0));
    }
    return fmt::format("{} does not fit the other numbers, which have a decimal {}",
                       in_quotes(cell), notation.decimal_mark == '.' ? "point" : "comma");
}

} // namespace regress::csv
