#include <regress/presentation/text_table.hpp>

#include <utf8proc.h>

#include <algorithm>

namespace regress {

std::size_t columns_taken(const std::string& text) {
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.c_str());
    std::size_t columns = 0;
    for (std::size_t at = 0; at < text.size();) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(bytes + at, -1, &character);
        columns += length > 0 ? static_cast<std::size_t>(utf8proc_charwidth(character)) : 1;
        at += length > 0 ? static_cast<std::size_t>(length) : 1;
    }
    return columns;
}

std::string aligned(const TextTable& table) {
    std::vector<std::size_t> widths;
    for (const auto& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t j = 0; j < row.size(); ++j) {
            widths[j] = std::max(widths[j], columns_taken(row[j]));
        }
    }
    std::string text;
    for (const auto& row : table) {
        for (std::size_t j = 0; j < row.size(); ++j) {
            const std::string padding(widths[j] - columns_taken(row[j]), ' ');
            text += "  " + (j == 0 ? row[j] + padding : padding + row[j]);
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

} // namespace regress
