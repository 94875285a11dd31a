#include "binder.hpp"
#include "run.hpp"
#include "text.hpp"

#include <utility>

namespace weave {
namespace {

// The words of some HTML on one line, with its entities. A formula is left out, unless it is a
// plain symbol.
std::string words_of(std::string html) {
    html = without(html, "<span class=\"math display\">", "</span>");
    html = rewrite(html, "<span class=\"math\">\\(", "\\)</span>", [](const std::string& tex) {
        return tex.find_first_of("\\^_{") == std::string::npos ? tex : "…";
    });
    for (const char* end : {"</td>", "</th>", "</summary>", "</pre>", "</div>"}) {
        html = replace_all(html, end, " ");
    }
    return one_line(strip_tags(html));
}

} // namespace

std::string search_index(const std::vector<Leaf>& leaves) {
    Rows sections; // Address, page title, section title and text.
    for (const Leaf& leaf : leaves) {
        std::string body = between(leaf.html, "<!--heading-->", "</main>");
        body = without(body, "<pre class=\"output\">", "</pre>");
        body = without(body, "<div class=\"slider\"", "<figcaption>");
        for (const char* heading : {"<h2 id=\"", "<h3 id=\""}) {
            body = replace_all(body, heading, "\f");
        }
        bool opening = true;
        for (const std::string& section : split(body, '\f')) {
            const std::string page = leaf.id + ".html";
            if (std::exchange(opening, false)) {
                sections.push_back({page, words_of(leaf.title), "", words_of(section)});
                continue;
            }
            sections.push_back({page + "#" + section.substr(0, section.find('"')),
                                words_of(leaf.title), words_of(between(section, ">", "</h")),
                                words_of(section.substr(section.find("</h")))});
        }
    }
    return "window.searchIndex = " + to_json(sections) + ";\n";
}

} // namespace weave
