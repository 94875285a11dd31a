#include "messages.hpp"

#include "text.hpp"

#include <algorithm>

namespace weave {
namespace {

// The length of the marker with which a line starts a list item, or 0.
std::size_t marker_length(const std::string& line, bool within_paragraph) {
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    const std::string mark = line.substr(digits, 2);
    const bool starts = digits == 0 ? mark == "- " || mark == "* " || mark == "+ "
                                    : (mark == ". " || mark == ") ") &&
                                          (!within_paragraph || line.substr(0, digits) == "1");
    return starts ? digits + 2 : 0;
}

bool has_words(std::string_view outline) {
    const auto letters = [](unsigned char a, unsigned char b) {
        return std::isalpha(a) != 0 && std::isalpha(b) != 0;
    };
    return std::adjacent_find(outline.begin(), outline.end(), letters) != outline.end();
}

} // namespace

std::vector<Extent> messages_in(const std::string& outline) {
    std::vector<Extent> extents;
    bool open = false; // Whether the next line may continue the last extent.
    bool in_list = false;
    std::size_t next = 0;
    for (const std::string& whole : split(outline, '\n')) {
        const std::size_t indent = std::min(whole.find_first_not_of(" >"), whole.size());
        const std::string line = whole.substr(indent);
        std::size_t at = next + indent;
        const std::size_t end = at + line.size();
        next = end + 1;
        if (line.empty()) {
            open = false;
        } else if (line[0] == '|') {
            for (const std::string& cell : split(line, '|')) {
                extents.push_back({at, at + cell.size(), "Table cell"});
                at += cell.size() + 1;
            }
            open = false;
        } else {
            const std::size_t marker = marker_length(line, open && !in_list);
            if (marker > 0 || !open) {
                in_list = marker > 0 || (in_list && indent > 0);
                extents.push_back({at + marker, end, marker > 0 ? "List item" : "Paragraph"});
            }
            open = line.back() != '\\';
            extents.back().to = open ? end : end - 1;
            // The first line of a glossary's entry is in both languages already.
            if (!open && starts_with(line, "- **")) {
                extents.pop_back();
            }
        }
    }
    const auto wordless = [&](const Extent& extent) {
        return !has_words(outline.substr(extent.from, extent.to - extent.from));
    };
    extents.erase(std::remove_if(extents.begin(), extents.end(), wordless), extents.end());
    return extents;
}

} // namespace weave
