#include "binder.hpp"

#include <regress/support/files.hpp>

#include <fmt/format.h>

#include <set>

namespace weave {
namespace {

// Fills the slots that the theme's header and footer leave. Their words stay bilingual.
std::string framed_html(const Documents& documents, std::size_t current,
                        const std::string& language_switch, const Catalogue& words) {
    Document document = documents[current];
    const std::string header = before(document.html, "<main");
    const auto phrase = [&](const std::string& english) { return words.phrase(english); };
    document.html.replace(0, header.size(), rewrite(header, "((", "))", phrase));
    const Title title = split_title(document.title);
    patch(document, "[[title]]", "", strip_tags(document.title));
    patch(document, "<!--language-->", "", language_switch);
    patch(document, "<!--heading-->", "",
          (title.label.empty() ? "" : "<small>" + title.label + "</small> ") + title.name);
    patch(document, "<!--sidebar-->", "", sidebar_html(documents, document, words));
    patch(document, "<!--turn-->", "", turn_html(documents, current, words));
    return rewrite(document.html, "<a href=\"ref:", "\"", [](std::string target) {
        return "<a href=\"" + target.insert(before(target, "#").size(), ".html") + "\"";
    });
}

// A page as it must be in zh/, which holds only the `translated` pages and shares all else.
std::string moved_to_zh(std::string html, const std::set<std::string>& translated) {
    const auto moved = [&](const std::string& address) {
        const bool stays = address[0] == '#' || starts_with(address, "../") ||
                           contains(address, ":") ||
                           translated.count(before(address, "#")) != 0;
        return stays ? address : "../" + address;
    };
    html = rewrite_inside(html, " href=\"", "\"", moved);
    html = rewrite_inside(html, " src=\"", "\"", moved);
    html = rewrite_inside(html, " data-frames=\"", "\"", [](const std::string& frames) {
        return replace_all(frames, "[&quot;figures/", "[&quot;../figures/");
    });
    return replace_all(html, "<html lang=\"en-GB\"", "<html lang=\"zh-Hans\"");
}

// The link from a page to the other edition: to its twin, or else to the front page.
std::string switch_html(const std::string& page, bool from_chinese,
                        const std::set<std::string>& translated) {
    constexpr auto link =
        R"(<a class="language" href="{0}" lang="{1}" hreflang="{1}" title="{2}">{3}</a>)";
    if (from_chinese) {
        return fmt::format(link, "../" + page, "en", "English edition", "EN");
    }
    const std::string twin = translated.count(page) == 0 ? "index.html" : page;
    return translated.count(twin) == 0
               ? ""
               : fmt::format(link, "zh/" + twin, "zh-Hans", "简体中文版", "中文");
}

void write_edition(Documents documents, bool chinese, const std::set<std::string>& translated,
                   const fs::path& folder, const Catalogue& words) {
    const auto in_language = chinese ? in_chinese : in_english;
    for (Document& document : documents) {
        document.title = in_language(document.title);
        document.html = in_language(document.html);
        document.foreign = chinese && translated.count(document.id + ".html") == 0;
    }
    regress::make_folder(folder);
    regress::write_file(folder / "search-index.js", search_index(documents));
    for (std::size_t i = 0; i < documents.size(); ++i) {
        if (!documents[i].foreign) {
            const std::string page = documents[i].id + ".html";
            const std::string html = in_language(
                framed_html(documents, i, switch_html(page, chinese, translated), words));
            regress::write_file(folder / page, chinese ? moved_to_zh(html, translated) : html);
        }
    }
}

} // namespace

void write_editions(const Documents& documents, const fs::path& book, const Catalogue& words) {
    std::set<std::string> translated;
    for (const Document& document : documents) {
        if (in_english(document.title) != document.title) {
            translated.insert(document.id + ".html");
        }
    }
    write_edition(documents, false, translated, book, words);
    if (!translated.empty()) {
        write_edition(documents, true, translated, book / "zh", words);
    }
}

} // namespace weave
