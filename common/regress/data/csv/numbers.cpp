#include <regress/data/csv/numbers.hpp>

#include <regress/data/csv/dates.hpp>
#include <regress/data/csv/text.hpp>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace regress::csv {

namespace {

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

// Removes a sign, and returns whether it was a minus.
bool remove_sign(std::string_view& text) {
    return !remove_prefix(text, "+") && (remove_prefix(text, "-") || remove_prefix(text, "−"));
}

std::optional<double> reading(std::string_view text, char mark) {
    const bool negative = remove_sign(text);
    if (text.empty() || text[0] == '-') {
        return std::nullopt;
    }
    std::optional<double> value = plain_number(text, mark);
    if (!value) {
        value = grouped_number(text, mark);
    }
    return value && negative ? -*value : value;
}

bool is_among(std::string_view word, std::string_view spaced_words) {
    return spaced_words.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

// A sign, perhaps after a country's letters as in US$, or a usual code.
bool is_currency(std::string_view text) {
    const std::size_t letters = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return (letters <= 2 && is_currency_sign(text.substr(letters))) ||
           is_among(text, " AUD CAD CHF CNY DKK EUR GBP INR JPY NOK SEK USD kr ");
}

bool is_usual_unit(std::string_view text) {
    return is_currency(text) ||
           is_among(text,
                    " % ‰ ° °C °F mm cm m km in ft mi m2 m² m3 m³ ml l mg g kg lb lbs oz ms "
                    "s min h km/h mph hp kW kWh MB GB TB k 元 円 ");
}

bool is_one_word(std::string_view text) {
    remove_prefix(text, "sq ");
    return text.find(' ') == std::string_view::npos && !is_among(text, " st nd rd th ") &&
           (is_ascii_letter(text[0]) || static_cast<unsigned char>(text[0]) >= 0x80);
}

// The same as remove_sign(), but an accountant's brackets are a minus too.
bool remove_sign_or_brackets(std::string_view& text) {
    if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
        text = text.substr(1, text.size() - 2);
        return true;
    }
    return remove_sign(text);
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

Readings readings_of(std::string_view cell) {
    return {reading(cell, '.'), reading(cell, ',')};
}

std::optional<Amount> amount_in(std::string_view cell) {
    if (const Readings bare = readings_of(cell); bare.any()) {
        return Amount{bare, ""};
    }
    bool negative = remove_sign_or_brackets(cell);
    const std::string_view before = cell.substr(0, cell.find_first_of("0123456789.-("));
    const std::string_view currency = trimmed(before);
    if (!before.empty() && !is_currency(currency)) {
        return std::nullopt;
    }
    cell.remove_prefix(before.size());
    if (!before.empty() && cell == "-") {
        return Amount{{0, 0}, std::string(currency)}; // The accountant's zero.
    }
    negative =
        negative || (!before.empty() && cell.find('+') != 0 && remove_sign_or_brackets(cell));

    std::size_t last = cell.find_last_of(decimal_digits);
    if (last != std::string_view::npos && last > 0 && cell[last - 1] == 'm') {
        last = cell.find_last_of(decimal_digits, last - 1); // That was the 2 of m2.
    }
    if (last == std::string_view::npos || cell.find_first_of("+-") == 0) {
        return std::nullopt;
    }
    const std::string_view after = cell.substr(last + 1);
    const std::string_view unit = trimmed(after);
    Readings number = readings_of(cell.substr(0, last + 1));
    const bool is_usual = unit.empty() || is_usual_unit(unit);
    if (!number.any() || !(is_usual || is_one_word(unit))) {
        return std::nullopt;
    }
    for (std::optional<double>* value : {&number.point, &number.comma}) {
        if (negative && *value) {
            **value = -**value;
        }
    }
    const bool is_sure =
        is_usual || (unit.size() < after.size() && unit[0] >= 'a' && unit[0] <= 'z');
    return Amount{number, std::string(currency).append(unit), !is_sure};
}

bool is_numeral(std::string_view cell) {
    const std::optional<Amount> amount = amount_in(cell);
    return amount ? !amount->may_be_label : date_in(cell).has_value();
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
    const std::string_view digits = cell.substr(0, cell.find_last_of(decimal_digits));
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
    const auto [point, comma] = amount->number;
    if (std::isinf(point.value_or(0)) || std::isinf(comma.value_or(0))) {
        return in_quotes(cell) + " is infinite, or too large to compute with";
    }
    if (amount->number.ambiguous()) {
        return fmt::format("{} could mean {} or {}; write the column without thousands "
                           "separators, or with a fourth decimal",
                           in_quotes(cell), point.value_or(0), comma.value_or(0));
    }
    return fmt::format("{} does not fit the other numbers, which have a decimal {}",
                       in_quotes(cell), notation.decimal_mark == '.' ? "point" : "comma");
}

} // namespace regress::csv
