#include "numbers.hpp"

#include "text.hpp"

#include <fmt/core.h>

#include <array>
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

void group_thousands(std::string& digits) {
    const std::size_t start = digits.find_first_of("0123456789");
    std::size_t at = std::min(digits.find_first_not_of("0123456789", start), digits.size());
    while (at > start + 3) {
        at -= 3;
        digits.insert(at, ",");
    }
}

std::string superscript(int exponent) {
    const std::array<const char*, 10> raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text;
    for (const char c : std::to_string(exponent)) {
        text += c == '-' ? "⁻" : raised.at(static_cast<std::size_t>(c - '0'));
    }
    return text;
}

} // namespace

std::string typeset(double value, const std::string& spec, Setting setting) {
    std::string digits = spec.empty() ? default_digits(value)
                                      : fmt::format(fmt::runtime("{:" + spec + "}"), value);
    const bool signed_spec = contains(spec, "+");
    if (digits[0] == '-' && digits.find_first_of("123456789") == std::string::npos) {
        digits.replace(0, 1, signed_spec ? "+" : ""); // It was rounded to zero.
    }
    if (setting == Setting::code) {
        return digits; // A comma or a true minus would spoil a command.
    }
    group_thousands(digits);
    const bool tex = setting == Setting::tex;
    if (const std::size_t e = digits.find_first_of("eE"); e != std::string::npos) {
        const int exponent = std::stoi(digits.substr(e + 1));
        digits.erase(e);
        digits += tex ? fmt::format(" \\times 10^{{{}}}", exponent)
                      : "\u00A0×\u00A010" + superscript(exponent);
    }
    if (!tex) {
        return replace_all(digits, "-", "−");
    }
    // Braces make the number one atom. With a forced sign it is a term of a sum instead.
    digits = replace_all(digits, ",", "{,}");
    return signed_spec ? digits : "{" + digits + "}";
}

} // namespace weave
