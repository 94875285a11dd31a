// How a run's values are written on a page.
#include "markdown.hpp"

#include <regress/presentation/numbers.hpp>

#include <cmath>

namespace weave {
namespace {

// Whole numbers in full, and others to four significant digits.
std::string default_digits(double value) {
    std::string rounded = fmt::format("{:.4g}", value);
    const bool whole = value == std::round(value);
    if (std::abs(value) >= 1e15 || (!whole && std::abs(value) < 1e3)) {
        return rounded;
    }
    return fmt::format("{:.0f}", whole ? value : std::stod(rounded));
}

std::string as_text(std::string digits) {
    const Texts raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (const std::size_t e = digits.find_first_of("eE"); e != none) {
        const int exponent = std::stoi(digits.substr(e + 1));
        digits.replace(e, none, "\u00A0×\u00A010");
        for (const char c : std::to_string(exponent)) {
            digits += c == '-' ? "⁻" : raised.at(static_cast<std::size_t>(c - '0'));
        }
    }
    return replace_all(digits, "-", "−");
}

} // namespace

std::string typeset(double value, Text spec, Setting setting) {
    std::string digits = spec.empty() ? default_digits(value)
                                      : fmt::format(fmt::runtime("{:" + spec + "}"), value);
    const bool signed_spec = contains(spec, "+");
    if (digits[0] == '-' && digits.find_first_of("123456789") == none) {
        digits.replace(0, 1, signed_spec ? "+" : ""); // It was rounded to zero.
    }
    if (setting == Setting::code) {
        return digits; // A comma or a true minus would spoil a command.
    }
    digits = regress::with_thousands(digits);
    if (setting == Setting::text) {
        return as_text(digits);
    }
    if (const std::size_t e = digits.find_first_of("eE"); e != none) {
        digits = fmt::format("{} \\times 10^{{{}}}", digits.substr(0, e),
                             std::stoi(digits.substr(e + 1)));
    }
    // Braces make the number one atom. With a forced sign it is a term of a sum instead.
    digits = replace_all(digits, ",", "{,}");
    return signed_spec ? digits : "{" + digits + "}";
}

std::string typeset_numbers_in(Text text) {
    static const Pattern word(R"([^ ()[\]:;=%]+)");
    // As fmt writes one, perhaps with a sentence's stop: -1,200.5 or 1e-07, but not 3-4 or --b.
    static const Pattern number(R"(([-+]?[\d,]*\.?\d+(?:e[-+]\d{1,3})?)([.,]*))");
    return word.rewrite(text, [](const Match& found) {
        const Match parts = number.all_of(found[0]);
        return parts ? as_text(parts[1]) + parts[2] : found[0];
    });
}

} // namespace weave
