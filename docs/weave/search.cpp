#include "binder.hpp"

#include <regress/presentation/json.hpp>

namespace weave {
namespace {

// The words of some HTML on one line, with its entities. A formula is left out, unless it is a
// plain symbol.
std::string words_of(std::string html) {
    html = without(html, "<span class=\"math display\">", "</span>");
    html = rewrite(html, "<span class=\"math\">\\(", "\\)</span>",
                   [](Text tex) { return tex.find_first_of("\\^_{") == none ? tex : "…"; });
    for (const char* end : {"</td>", "</th>", "</summary>", "</pre>", "</div>"}) {
        html = replace_all(html, end, " ");
    }
    return one_line(strip_tags(html));
}

// The words of each stretch from `open` to `close`, each followed by a tab.
std::string list_of(Text html, Text open, Text close) {
    std::string list;
    for (const std::string& inside : stretches(html, open, close)) {
        list += words_of(inside) + "\t";
    }
    return list;
}

// A row holds an address, the page's title, its own title, its text, the terms that it defines;
// for an entry of the glossary, the IDs of the pages that teach it; and the anchors within it.
void add_section(Rows& index, Text address, Text page, Text title, std::string html) {
    if (starts_with(address, "glossary.html")) {
        html = rewrite(html, "<li><strong>", "</li>", [&](Text entry) {
            const std::string term = words_of(before(entry, "</strong>"));
            index.push_back({address, page, term, words_of(entry),
                             term + "\t" + words_of(between(entry, "</strong>", "<br")),
                             list_of(entry, "href=\"ref:", "\""), ""});
            return std::string();
        });
    }
    // A term is in bold where it is defined, and again in its chapter's summary.
    const std::string terms =
        contains(address, "#summary") ? "" : list_of(html, "<strong>", "</strong>");
    const std::string anchors = list_of(html, " id=\"", "\"");
    index.push_back({address, page, title, words_of(html), terms, "", anchors});
}

} // namespace

std::string search_index(const Documents& documents) {
    Rows index;
    for (const Document& document : documents) {
        std::string body = between(document.html, "<!--heading-->", "</main>");
        if (document.part == "Source") { // Its code would crowd out the chapters.
            body = without(body, "<div class=\"fragment\">", "<!-- fragment -->");
        }
        body = without(body, "<details class=\"spoiler\">", "<!--/spoilers-->");
        body = without(body, "<pre class=\"output\">", "</pre>");
        body = without(body, "<div class=\"slider\"", "<figcaption>");
        const std::string page = (document.foreign ? "../" : "") + document.id + ".html";
        const std::string title = words_of(document.title);
        const Texts sections = split(replace_all(body, "<h3 id=\"", "<h2 id=\""), "<h2 id=\"");
        add_section(index, page, title, "", sections.at(0));
        for (auto at = sections.begin() + 1; at != sections.end(); ++at) {
            add_section(index, page + "#" + before(*at, "\""), title,
                        words_of(between(*at, ">", "</h")), at->substr(at->find("</h")));
        }
    }
    return "window.searchIndex = " + regress::Json(index).dump() + ";\n";
}

} // namespace weave
