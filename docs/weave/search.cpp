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
    rewrite(html, open, close, [&](const std::string& inside) {
        list += words_of(inside) + "\t";
        return std::string();
    });
    return list;
}

// A row holds an address, the page's title, its own title, its text, the terms that it defines,
// and, for an entry of the glossary, the IDs of the pages that teach it.
void add_section(Rows& index, const std::string& address, const std::string& page,
                 const std::string& title, std::string html) {
    if (starts_with(address, "glossary.html")) {
        html = rewrite(html, "<li><strong>", "</li>", [&](const std::string& entry) {
            const std::string term = words_of(entry.substr(0, entry.find("</strong>")));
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

std::string search_index(const std::vector<Document>& documents) {
    Rows index;
    for (const Document& document : documents) {
        std::string body =
            without_spoilers(between(document.html, "<!--heading-->", "</main>"));
        body = without(body, "<pre class=\"output\">", "</pre>");
        body = without(body, "<div class=\"slider\"", "<figcaption>");
        for (const char* heading : {"<h2 id=\"", "<h3 id=\""}) {
            body = replace_all(body, heading, "\f");
        }
        bool opening = true;
        for (const std::string& section : split(body, '\f')) {
            const std::string page = (document.foreign ? "../" : "") + document.id + ".html";
            if (std::exchange(opening, false)) {
                add_section(index, page, words_of(document.title), "", section);
                continue;
            }
            add_section(index, page + "#" + section.substr(0, section.find('"')),
                        words_of(document.title), words_of(between(section, ">", "</h")),
                        section.substr(section.find("</h")));
        }
    }
    return "window.searchIndex = " + to_json(index) + ";\n";
}

} // namespace weave
