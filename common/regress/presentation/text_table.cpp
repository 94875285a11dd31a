#include <regress/presentation/text_table.hpp>

#include <algorithm>

namespace regress {

namespace {

std::size_t characters_in(const std::string& utf8) {
    return static_cast<std::size_t>(
        std::count_if(utf8.begin(), utf8.end(), [](char c) { return (c & 0xc0) != 0x80; }));
}

} // namespace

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
