#include "binder.hpp"
#include "text.hpp"

#include <regress/support/files.hpp>

#include <fmt/format.h>

#include <set>

namespace weave {
namespace {

// Fills the slots that the theme's header and footer leave. Their words stay bilingual.
std::string framed_html(const std::vector<Document>& documents, std::size_t current,
                        const std::string& language_switch, const Catalogue& words) {
    Document document = documents[current];
    const std::size_t text = document.html.find("<main");
    document.html.replace(
        0, text,
        rewrite(document.html.substr(0, text), "((", "))",
                [&](const std::string& english) { return words.phrase(english); }));
    const Title title = split_title(document.title);
    patch(document, "[[title]]", "", strip_tags(document.title));
    patch(document, "<!--language-->", "", language_switch);
    patch(document, "<!--heading-->", "",
          (title.label.empty() ? "" : "<small>" + title.label + "</small> ") + title.name);
    patch(document, "<!--sidebar-->", "", sidebar_html(documents, current, words));
    patch(document, "<!--turn-->", "",
          fmt::format("<nav class=\"turn\" aria-label=\"{}\">\n{}</nav>",
                      words.phrase("Previous and next page"),
                      turn_html(documents, current, words)));
    return rewrite(document.html, "<a href=\"ref:", "\"", [](std::string target) {
        return "<a href=\"" +
               target.insert(std::min(target.find('#'), target.size()), ".html") + "\"";
    });
}

// A page as it must be in zh/, which holds only the `translated` pages and shares all else.
std::string moved_to_zh(std::string html, const std::set<std::string>& translated) {
    const auto moved = [&](const std::string& address) {
        const bool stays = address[0] == '#' || starts_with(address, "../") ||
                           contains(address, ":") ||
                           translated.count(address.substr(0, address.find('#'))) != 0;
        return stays ? address : "../" + address;
    };
    html = rewrite_inside(html, " href=\"", "\"", moved);
    html = rewrite_inside(html, " src=\"", "\"", moved);
    html = rewrite_inside(html, " data-frames=\"", "\"", [](const std::string& frames) {
        return replace_all(frames, "[&quot;figures/", "[&quot;../figures/");
    });
    return replace_all(html, "<html lang=\"en-GB\"", "<html lang=\"zh-Hans\"");
}

void write_index(std::vector<Document> documents, const std::filesystem::path& folder) {
    for (Document& document : documents) {
        if (document.part == "Source") { // Its code would crowd out the chapters.
            document.html = without(document.html, listing_open, listing_close);
        }
    }
    regress::make_folder(folder);
    regress::write_file(folder / "search-index.js", search_index(documents));
}

} // namespace

void write_editions(const std::vector<Document>& documents, const std::filesystem::path& book,
                    const Catalogue& words) {
    std::vector<Document> english = documents;
    std::vector<Document> chinese = documents;
    std::set<std::string> translated;
    for (std::size_t i = 0; i < documents.size(); ++i) {
        english[i].title = in_english(documents[i].title);
        english[i].html = in_english(documents[i].html);
        chinese[i].title = in_chinese(documents[i].title);
        chinese[i].html = in_chinese(documents[i].html);
        chinese[i].foreign = english[i].title == documents[i].title;
        if (!chinese[i].foreign) {
            translated.insert(documents[i].id + ".html");
        }
    }
    write_index(english, book);
    if (!translated.empty()) {
        write_index(chinese, book / "zh");
    }
    const auto link = [](const std::string& address, const char* language, const char* name,
                         const char* label) {
        return fmt::format(
            R"(<a class="language" href="{0}" lang="{1}" hreflang="{1}" title="{2}">{3}</a>)",
            address, language, name, label);
    };
    for (std::size_t i = 0; i < documents.size(); ++i) {
        const std::string page = documents[i].id + ".html";
        const std::string twin = chinese[i].foreign ? "index.html" : page;
        const std::string to_chinese =
            translated.count(twin) == 0 ? ""
                                        : link("zh/" + twin, "zh-Hans", "简体中文版", "中文");
        regress::write_file(book / page,
                            in_english(framed_html(english, i, to_chinese, words)));
        if (!chinese[i].foreign) {
            const std::string to_english = link("../" + page, "en", "English edition", "EN");
            regress::write_file(
                book / "zh" / page,
                moved_to_zh(in_chinese(framed_html(chinese, i, to_english, words)),
                            translated));
        }
    }
}

} // namespace weave
