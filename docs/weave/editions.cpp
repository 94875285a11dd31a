#include "binder.hpp"
#include "shown.hpp"

namespace weave {
namespace {

using Pages = std::set<std::string>; // By their file names.

// Fills the slots that the theme's header and footer leave. Their words stay bilingual.
std::string framed_html(const Documents& documents, std::size_t current, Text language_switch,
                        const Catalogue& words) {
    Document document = documents[current];
    const std::string header = before(document.html, "<main");
    const auto phrase = [&](Text english) { return words.phrase(english); };
    document.html.replace(0, header.size(), rewrite(header, "((", "))", phrase));
    const Title title(document.title);
    const std::string label = title.label.empty() ? "" : "<small>" + title.label + "</small> ";
    const auto fill = [&](Text slot, Text html) {
        if (!contains(document.html, slot)) {
            throw regress::Error(document.id + ".html, made from the theme, has no " + slot);
        }
        document.html.replace(document.html.find(slot), slot.size(), html);
    };
    fill("[[title]]", strip_tags(document.title));
    fill("<!--language-->", language_switch);
    fill("<!--heading-->", label + title.name);
    fill("<!--sidebar-->", sidebar_html(documents, document, words));
    fill("<!--turn-->", turn_html(documents, current, words));
    return rewrite(document.html, "<a href=\"ref:", "\"", [](std::string target) {
        return "<a href=\"" + target.insert(before(target, "#").size(), ".html") + "\"";
    });
}

// A page as it must be in zh/, which holds only the `translated` pages and shares all else.
std::string moved_to_zh(std::string html, const Pages& translated) {
    const auto moved = [&](Text address) {
        const bool stays = address[0] == '#' || starts_with(address, "../") ||
                           contains(address, ":") || translated.count(before(address, "#")) > 0;
        return stays ? address : "../" + address;
    };
    html = rewrite_inside(html, " href=\"", "\"", moved);
    html = rewrite_inside(html, " src=\"", "\"", moved);
    html = rewrite_inside(html, " data-frames=\"", "\"", [](Text frames) {
        return replace_all(frames, "[&quot;figures/", "[&quot;../figures/");
    });
    return replace_all(html, "<html lang=\"en-GB\"", "<html lang=\"zh-Hans\"");
}

// The link from a page to the other edition: to its twin, or else to the front page.
std::string switch_html(Text page, bool from_chinese, const Pages& translated) {
    constexpr auto link =
        R"(<a class="language" href="{0}" lang="{1}" hreflang="{1}" title="{2}">{3}</a>)";
    const std::string twin = translated.count(page) == 0 ? "index.html" : page;
    const std::string html =
        from_chinese ? fmt::format(link, "../" + page, "en", "English edition", "EN")
                     : fmt::format(link, "zh/" + twin, "zh-Hans", "简体中文版", "中文");
    return translated.count(twin) == 0 ? "" : html;
}

} // namespace

void write_editions(const Documents& bound, const fs::path& book, const Catalogue& words,
                    const fs::path& shown) {
    Pages translated;
    for (const Document& document : bound) {
        if (in_english(document.title) != document.title) {
            translated.insert(document.id + ".html");
        }
    }
    for (const bool chinese : std::set{false, !translated.empty()}) {
        const auto in_language = chinese ? in_chinese : in_english;
        const fs::path folder = chinese ? book / "zh" : book;
        Documents documents = bound;
        for (Document& document : documents) {
            document.title = in_language(document.title);
            document.html = in_language(document.html);
            document.foreign = chinese && translated.count(document.id + ".html") == 0;
            if (const fs::path own = shown / (document.id + ".po");
                chinese && fs::exists(own)) {
                document.html = with_shown_translated(document.html, document.id,
                                                      read_catalogue(own), book);
            }
        }
        regress::make_folder(folder);
        regress::write_file(folder / "search-index.js", search_index(documents));
        for (std::size_t i = 0; i < documents.size(); ++i) {
            if (const std::string page = documents[i].id + ".html"; !documents[i].foreign) {
                const std::string html = in_language(
                    framed_html(documents, i, switch_html(page, chinese, translated), words));
                regress::write_file(folder / page,
                                    chinese ? moved_to_zh(html, translated) : html);
            }
        }
    }
}

} // namespace weave
