#include <regress/data/csv/numbers.hpp>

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

std::variant<double, std::string> days_or_reason(std::string_view cell, Dates order) {
    const std::optional<Date> date = date_in(cell);
    if (!date) {
        return "is not a date like 2026-01-31";
    }
    if (!date->day_first && !date->month_first) {
        return "is no day of the calendar with a year of four digits; write dates as "
               "2026-01-31";
    }
    if (order == Dates::any_order && date->day_first != date->month_first) {
        return "could have the day or the month first; write dates as 2026-01-31";
    }
    if (const auto days = order == Dates::month_first ? date->month_first : date->day_first) {
        return *days;
    }
    return fmt::format("does not fit the other dates, which have the {} first",
                       order == Dates::day_first ? "day" : "month");
}

std::string described_unit(const std::string& unit) {
    return unit.empty() ? "no unit" : "the unit " + in_quotes(unit);
}

} // namespace

bool is_missing(std::string_view cell) {
    // Not in every letter case: Na and Nan are names.
    constexpr std::array<std::string_view, 9> spellings = {"",    "NA",  "n/a", "N/A", "#N/A",
                                                           "NaN", "nan", "NAN", "?"};
    return std::find(spellings.begin(), spellings.end(), cell) != spellings.end();
}

[[gnu::flatten, gnu::noinline]] const char* read_decimal(const char* at, const char* end,
                                                         char mark, double& value) {
    const auto [stop, failure] = fast_float::from_chars_advanced(
        at, end, value, fast_float::parse_options(fast_float::chars_format::general, mark));
    // Out of range is no failure: 1e-400 comes back as 0, and 1e999 as infinity.
    return failure == std::errc::invalid_argument || std::isnan(value) ? at : stop;
}

std::optional<double> plain_number(std::string_view text, char mark) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const bool is_number = !text.empty() && read_decimal(text.data(), end, mark, value) == end;
    return is_number ? std::optional(value) : std::nullopt;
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
    const Readings number =
        readings_of(std::string(negative ? "-" : "").append(cell, 0, last + 1));
    const bool is_usual = unit.empty() || is_usual_unit(unit);
    if (!number.any() || !(is_usual || is_one_word(unit))) {
        return std::nullopt;
    }
    const bool is_sure =
        is_usual || (unit.size() < after.size() && unit[0] >= 'a' && unit[0] <= 'z');
    return Amount{number, std::string(currency).append(unit), !is_sure};
}

bool has_mark(std::string_view cell, char mark) {
    return cell.find(mark) < cell.find_last_of(decimal_digits);
}

bool is_numeral(std::string_view cell) {
    const std::optional<Amount> amount = amount_in(cell);
    return amount ? !amount->may_be_label : date_in(cell).has_value();
}

std::variant<double, std::string> number_or_reason(std::string_view cell,
                                                   const Notation& notation) {
    if (notation.dates != Dates::none) {
        return days_or_reason(cell, notation.dates);
    }
    const std::optional<Amount> amount = amount_in(cell);
    if (!amount || (amount->may_be_label && notation.unit.empty())) {
        return date_in(cell) ? "is a date, but the column holds other numbers"
                             : "is not a number; if the value is unknown, write NA";
    }
    if (amount->unit != notation.unit) {
        return fmt::format("has {}, but the column has {}; write it all in one unit, or use "
                           "factor() if these are labels",
                           described_unit(amount->unit), described_unit(notation.unit));
    }
    const char mark = notation.decimal_mark;
    const auto& [point, comma] = amount->number;
    if (amount->number.ambiguous() && !notation.thousands && !has_mark(cell, mark)) {
        return fmt::format("could mean {} or {}; write the column without thousands "
                           "separators, or with a fourth decimal",
                           *point, *comma);
    }
    const std::optional<double> value = mark == '.' || (mark == '\0' && point) ? point : comma;
    if (!value) {
        return fmt::format("does not fit the other numbers, which have a decimal {}",
                           mark == '.' ? "point" : "comma");
    }
    if (std::isinf(*value)) {
        return "is infinite, or too large to compute with";
    }
    return *value;
}

std::optional<double> number_in(std::string_view cell, const Notation& notation) {
    const auto number = number_or_reason(cell, notation);
    const double* const value = std::get_if<double>(&number);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

} // namespace regress::csv
