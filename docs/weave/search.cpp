#include "binder.hpp"

#include <nlohmann/json.hpp>

namespace weave {
namespace {

// The words of some HTML on one line, with its entities. A formula is left out, unless it is a
// plain symbol.
std::string words_of(std::string html) {
    html = without(html, "<span class=\"math display\">", "</span>");
    html = rewrite(html, "<span class=\"math\">\\(", "\\)</span>", [](const std::string& tex) {
        return tex.find_first_of("\\^_{") == none ? tex : "…";
    });
    for (const char* end : {"</td>", "</th>", "</summary>", "</pre>", "</div>"}) {
        html = replace_all(html, end, " ");
    }
    return one_line(strip_tags(html));
}

// A page without its hints and solutions, which may have folds of their own.
std::string without_spoilers(std::string html) {
    // From the last to the first, so that each fold ends at the next closing tag.
    const std::string spoiler = "<details class=\"spoiler\">";
    for (std::size_t at = html.rfind("<details"); at != none; at = html.rfind("<details", at)) {
        const std::size_t end = html.find("</details>", at);
        html.erase(end, std::string_view("</details>").size());
        html.erase(at, html.compare(at, spoiler.size(), spoiler) == 0
                           ? end - at
                           : html.find('>', at) + 1 - at);
    }
    return html;
}

// The words of each stretch from `open` to `close`, each followed by a tab.
std::string list_of(const std::string& html, std::string_view open, std::string_view close) {
    std::string list;
    for (const std::string& inside : stretches(html, open, close)) {
        list += words_of(inside) + "\t";
    }
    return list;
}

// A row holds an address, the page's title, its own title, its text, the terms that it defines,
// and, for an entry of the glossary, the IDs of the pages that teach it.
void add_section(Rows& index, const std::string& address, const std::string& page,
                 const std::string& title, std::string html) {
    if (starts_with(address, "glossary.html")) {
        html = rewrite(html, "<li><strong>", "</li>", [&](const std::string& entry) {
            const std::string term = words_of(before(entry, "</strong>"));
            index.push_back({address, page, term, words_of(entry),
                             term + "\t" + words_of(between(entry, "</strong>", "<br")),
                             list_of(entry, "href=\"ref:", "\"")});
            return std::string();
        });
    }
    // A term is in bold where it is defined, and again in its chapter's summary.
    const std::string terms =
        contains(address, "#summary") ? "" : list_of(html, "<strong>", "</strong>");
    index.push_back({address, page, title, words_of(html), terms, ""});
}

} // namespace

std::string search_index(const Documents& documents) {
    Rows index;
    for (const Document& document : documents) {
        std::string body =
            without_spoilers(between(document.html, "<!--heading-->", "</main>"));
        body = without(body, "<pre class=\"output\">", "</pre>");
        body = without(body, "<div class=\"slider\"", "<figcaption>");
        if (document.part == "Source") { // Its code would crowd out the chapters.
            body = without(body, listing_open, listing_close);
        }
        const std::string page = (document.foreign ? "../" : "") + document.id + ".html";
        const std::string title = words_of(document.title);
        const Texts sections = split(replace_all(body, "<h3 id=\"", "<h2 id=\""), "<h2 id=\"");
        add_section(index, page, title, "", sections.at(0));
        for (std::size_t i = 1; i < sections.size(); ++i) {
            add_section(index, page + "#" + before(sections[i], "\""), title,
                        words_of(between(sections[i], ">", "</h")),
                        sections[i].substr(sections[i].find("</h")));
        }
    }
    return "window.searchIndex = " + nlohmann::json(index).dump() + ";\n";
}

} // namespace weave
