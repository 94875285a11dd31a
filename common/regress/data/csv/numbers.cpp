#include <regress/data/csv/numbers.hpp>

#include <regress/data/csv/text.hpp>

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace regress::csv {

namespace {

bool remove_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.substr(0, prefix.size()) == prefix;
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

std::string_view remove_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

std::optional<double> plain_number(std::string_view text, char mark) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, failure] = fast_float::from_chars_advanced(
        text.data(), end, value, fast_float::parse_options(fast_float::general, mark));
    const bool whole_text = failure == std::errc() && stop == end;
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

std::optional<double> number_in(std::string_view cell, Notation notation) {
    const char mark = notation.decimal_mark;
    std::optional<double> value = mark == '\0' ? std::nullopt : plain_number(cell, mark);
    if (!value) {
        const Readings readings = readings_of(cell);
        const bool settled = notation.thousands || cell.find(mark) != std::string_view::npos;
        if (settled || !readings.ambiguous()) {
            const bool by_point = mark == '.' || (mark == '\0' && readings.point);
            value = by_point ? readings.point : readings.comma;
        }
    }
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::string why_no_number(std::string_view cell, Notation notation) {
    const Readings readings = readings_of(cell);
    const auto [point, comma] = readings;
    if (!point && !comma) {
        return in_quotes(cell) + " is not a number; if the value is unknown, write NA";
    }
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
