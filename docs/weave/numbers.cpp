#include "numbers.hpp"

#include "text.hpp"

#include <regress/presentation/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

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

std::string superscript(int exponent) {
    const std::array<const char*, 10> raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text;
    for (const char c : std::to_string(exponent)) {
        text += c == '-' ? "⁻" : raised.at(static_cast<std::size_t>(c - '0'));
    }
    return text;
}

std::string as_text(std::string digits) {
    if (const std::size_t e = digits.find_first_of("eE"); e != none) {
        digits = digits.substr(0, e) + "\u00A0×\u00A010" +
                 superscript(std::stoi(digits.substr(e + 1)));
    }
    return replace_all(digits, "-", "−");
}

// Whether the word is a number as fmt writes one: -1,200.5 or 1e-07, but not 3-4 or --b.
bool is_numeral(const std::string& word) {
    const std::string number = replace_all(word, ",", "");
    char* end = nullptr;
    std::strtod(number.c_str(), &end);
    const std::size_t e = word.find('e');
    return !number.empty() && *end == '\0' &&
           word.find_first_not_of("0123456789.,e+-") == none &&
           (e == none || (word.find_first_of("+-", e) == e + 1 && word.size() - e <= 5));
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

std::string typeset_numbers_in(const std::string& text) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t gap = std::min(text.find_first_of(" ()[]:;=%", at), text.size());
        std::string word = text.substr(at, gap - at);
        word.erase(word.find_last_not_of(".,") + 1); // Those belong to the sentence.
        result += is_numeral(word) ? as_text(word) : word;
        result += text.substr(at + word.size(), gap + 1 - at - word.size());
        at = gap + 1;
    }
    return result;
}

} // namespace weave
