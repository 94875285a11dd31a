// The glossary for a reader of Chinese, who looks a term up by its sound.
#include "shown.hpp"

namespace weave {

std::string sorted_by_pinyin(Text html, const Change& pinyin_of) {
    const std::string heading = "<h3 id=\"";
    const std::string entry_open = "<li><strong>";
    std::multimap<std::string, std::string> entries;
    for (const std::string& entry : stretches(html, entry_open, "</li>\n")) {
        // As "traditional / simplified", or one name for both.
        const Texts names = split(trim_copy(between(entry, "</strong>", "<br")), " / ");
        const std::string pinyin = pinyin_of(before(names.at(names.size() - 1), "、"));
        entries.emplace(pinyin.empty() ? "z~" : pinyin,
                        fmt::format("{}{}</strong> {}{}{}</li>\n", entry_open, names.back(),
                                    before(entry, "</strong>"),
                                    names.size() > 1 ? " / " + names[0] : "",
                                    entry.substr(entry.find("<br"))));
    }
    // A heading such as "A to D" ends with the last initial of its list.
    return rewrite_inside(html, heading, "</ul>", [&](Text section) {
        std::string result = before(section, entry_open);
        const char last = before(section, "\"").back();
        while (!entries.empty() && entries.begin()->first[0] <= last) {
            result += entries.extract(entries.begin()).mapped();
        }
        return result;
    });
}

} // namespace weave
