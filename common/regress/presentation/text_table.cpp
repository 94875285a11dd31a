#include <regress/presentation/text_table.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace regress {

namespace {

std::size_t characters_in(const std::string& utf8) {
    return static_cast<std::size_t>(
        std::count_if(utf8.begin(), utf8.end(), [](char c) { return (c & 0xc0) != 0x80; }));
}

} // namespace

std::string fixed(double value, int decimals) {
    if (!(std::abs(value) < 1e12)) {
        return fmt::format("{:.2e}", value);
    }
    std::string digits = fmt::format("{:.{}f}", std::abs(value), decimals);
    const bool negative = value < 0 && digits.find_first_not_of("0.") != std::string::npos;
    for (std::size_t end = std::min(digits.find('.'), digits.size()); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return negative ? "-" + digits : digits;
}

std::string aligned(const TextTable& table) {
    std::vector<std::size_t> widths;
    for (const auto& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t j = 0; j < row.size(); ++j) {
            widths[j] = std::max(widths[j], characters_in(row[j]));
        }
    }
    std::string text;
    for (const auto& row : table) {
        for (std::size_t j = 0; j < row.size(); ++j) {
            const std::string padding(widths[j] - characters_in(row[j]), ' ');
            text += "  " + (j == 0 ? row[j] + padding : padding + row[j]);
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

} // namespace regress
