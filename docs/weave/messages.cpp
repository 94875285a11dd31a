// Cuts Markdown into the messages that are translated.
#include "translation.hpp"

namespace weave {

std::vector<Extent> messages_in(Text outline) {
    static const Pattern any_marker(R"(([-*+]|\d+[.)]) )");
    static const Pattern first_marker(R"(([-*+]|1[.)]) )"); // Only this ends a paragraph.
    static const Pattern word("[A-Za-z]{2}");
    std::vector<Extent> extents;
    bool open = false; // Whether the next line may continue the last extent.
    bool in_list = false;
    std::size_t next = 0;
    for (const std::string& whole : split(outline, "\n")) {
        const std::size_t indent = std::min(whole.find_first_not_of(" >"), whole.size());
        const std::string line = whole.substr(indent);
        std::size_t at = next + indent;
        const std::size_t end = at + line.size();
        next = end + 1;
        if (line.empty() || line[0] == '|') {
            for (const std::string& cell : split(line, "|")) {
                extents.push_back({at, at + cell.size(), "Table cell"});
                at += cell.size() + 1;
            }
            open = false;
            continue;
        }
        const std::size_t marker =
            (open && !in_list ? first_marker : any_marker).match_at(line, 0).size();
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
    const auto wordless = [&](const Extent& extent) {
        return !word.first_in(outline.substr(extent.from, extent.to - extent.from));
    };
    extents.erase(std::remove_if(extents.begin(), extents.end(), wordless), extents.end());
    return extents;
}

} // namespace weave
