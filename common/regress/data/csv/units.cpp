#include <regress/data/csv/units.hpp>

#include <regress/data/csv/dates.hpp>
#include <regress/data/csv/text.hpp>

#include <algorithm>

namespace regress::csv {

namespace {

constexpr std::string_view decimal_digits = "0123456789";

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

// A minus, or an accountant's brackets.
bool remove_minus(std::string_view& text) {
    if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
        text = text.substr(1, text.size() - 2);
        return true;
    }
    return remove_prefix(text, "-") || remove_prefix(text, "−");
}

} // namespace

std::optional<Amount> amount_in(std::string_view cell) {
    if (const Readings bare = readings_of(cell); bare.point || bare.comma) {
        return Amount{bare, ""};
    }
    bool negative = remove_minus(cell);
    if (!negative) {
        remove_prefix(cell, "+");
    }
    const std::string_view before = cell.substr(0, cell.find_first_of("0123456789.-("));
    const std::string_view currency = trimmed(before);
    if (!before.empty() && !is_currency(currency)) {
        return std::nullopt;
    }
    cell.remove_prefix(before.size());
    if (!before.empty() && cell == "-") {
        return Amount{{0, 0}, std::string(currency)}; // The accountant's zero.
    }
    negative = negative || (!before.empty() && remove_minus(cell));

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
    if ((!number.point && !number.comma) || !(is_usual || is_one_word(unit))) {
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

} // namespace regress::csv
