#include "binder.hpp"

namespace weave {
namespace {

// "Chapter 3: Gradient descent" as a number and a name.
std::string entry_html(Text title) {
    const Title parts(title);
    return parts.number.empty() ? "<span>" + title + "</span>"
                                : "<b>" + parts.number + "</b> <span>" + parts.name + "</span>";
}

// The style sheet marks a link that leaves the Chinese edition.
const char* language_of(const Document& document) {
    return document.foreign ? " hreflang=\"en\"" : "";
}

std::string sections_html(Text page) {
    std::string items;
    for (const std::string& heading : stretches(page, "<h2 id=\"", "</h2>")) {
        const std::string title = without(heading.substr(heading.find('>') + 1), "<a ", ">");
        items += fmt::format("<li><a href=\"#{}\">{}</a></li>\n", before(heading, "\""),
                             replace_all(title, "</a>", ""));
    }
    return items.empty() ? "" : "\n<ul class=\"sections\">\n" + items + "</ul>";
}

} // namespace

std::string sidebar_html(const Documents& all, const Document& current,
                         const Catalogue& words) {
    std::string html = "<ul>\n";
    std::string part = "Front";
    for (const Document& document : all) {
        if (document.minor && document.part != current.part) {
            continue;
        }
        if (document.part != part) {
            part = document.part;
            html += "</ul>\n<p class=\"part\">" + words.phrase(part) + "</p>\n<ul>\n";
        }
        html += fmt::format(
            "<li{}><a href=\"{}.html\"{}{}>{}</a>{}</li>\n",
            document.minor ? " class=\"minor\"" : "", document.id, language_of(document),
            document.id == current.id ? " aria-current=\"page\"" : "",
            entry_html(document.id == "index" ? words.phrase("Start here") : document.title),
            document.id == current.id ? sections_html(document.html) : "");
    }
    return html + "</ul>\n";
}

std::string turn_html(const Documents& documents, std::size_t current, const Catalogue& words) {
    const auto link = [&](std::size_t to, const char* relation, Text word) {
        return fmt::format("<a rel=\"{}\" href=\"{}.html\"{}><small>{}</small> {}</a>\n",
                           relation, documents[to].id, language_of(documents[to]), word,
                           documents[to].title);
    };
    return fmt::format(
        "<nav class=\"turn\" aria-label=\"{}\">\n{}{}</nav>",
        words.phrase("Previous and next page"),
        current > 0 ? link(current - 1, "prev", words.phrase("Previous")) : "",
        current + 1 < documents.size() ? link(current + 1, "next", words.phrase("Next")) : "");
}

} // namespace weave
