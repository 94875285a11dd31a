// The library's reference: each header's declarations, with their `///` comments as prose.
#include "binder.hpp"
#include "declarations.hpp"
#include "markdown.hpp"

#include <fmt/format.h>

namespace weave {
namespace {

const std::vector<std::pair<std::string, std::string>> layers{
    {"support", "Errors, files and other programs."},
    {"learning", "The mathematics of the book, as pure functions with no input or output."},
    {"data", "Tables, the book's samples and the simulator."},
    {"presentation", "Figures, reports and the options that every chapter program shares."}};

// The `///` and `///<` lines of a comment. They are Markdown, with Doxygen's @f$ around a formula
// and # before a name.
std::string comment_html(Page& page, const Passage& comment) {
    std::string markdown;
    for (const std::string& line : stretches(comment.text, "///", "\n")) {
        markdown += line.substr(starts_with(line, "<") ? 1 : 0).erase(0, 1) + "\n";
    }
    // Outside code, a dollar needs an escape.
    static const std::regex markup(R"((`[^`]*`)|@f(\$)|#(?=[a-z])|(\$))");
    markdown = rewrite(markdown, markup, [](const std::smatch& match) {
        return match[3].matched ? "\\$" : match.format("$1$2");
    });
    return block_html(page, comment.with(markdown));
}

// Adds a declaration of the page's header, and then its members.
void add_entry(Page& page, const Declaration& declaration, const std::string& owner) {
    const fs::path header = page.title;
    const bool member = !owner.empty();
    const std::string name = full_name(owner, declaration.name);
    const std::string anchor = escape_html(anchor_of("api", name));
    std::string comment = comment_html(page, declaration.comment);
    if (page.anchors.insert(anchor).second) {
        page.add_html(fmt::format("<h{0} id=\"{1}\">{2}</h{0}>\n", member ? 3 : 2, anchor,
                                  escape_html(declaration.name)));
        const Definition definition{page.id + ".html#" + anchor, declaration.type, owner};
        const std::string key = full_name(contains(page.title, "/csv/") ? "csv" : "", name);
        page.defined[key] = definition;
        if (member) {
            overlay(page.defined, {{name, definition}, {"::" + declaration.name, definition}});
        } else {
            comment += "<!--overloads:" + key + "-->";
        }
    }
    const std::string file = header.stem().string() + (declaration.has_body ? ".hpp" : ".cpp");
    const std::string code =
        source_page_id(header.parent_path()) + "#" + anchor_of(slug(file), name);
    const std::string signature =
        replace_all(replace_all(declaration.signature, "[[nodiscard]] ", ""), "inline ", "");
    page.add_html(
        fmt::format("<div class=\"entry{}\">{}<div class=\"declaration\">{}</div>{}</div>\n",
                    member ? " member" : "",
                    declaration.is_function ? "<!--source:" + escape_html(code) + "-->" : "",
                    escape_html(signature), comment));
    for (const Declaration& each : declaration.members) {
        add_entry(page, each, declaration.name);
    }
}

// `name` is such as learning/model.hpp.
Document header_page(const std::string& name, const Passage& header) {
    Page page;
    // The address that Doxygen would give a group, which readers may have saved.
    page.id = "group__" + replace_all(replace_all(before(name, "."), "_", "__"), "/", "__");
    page.title = name;
    page.part = "Reference";
    page.minor = true;
    const Passage rest = header.part(header.line_end(0) + 1);
    page.add_html(
        comment_html(page, rest.with(match_at(rest.text, 0, std::regex("(///.*\n)*")))));
    for (const Declaration& declaration : declarations_in(rest)) {
        add_entry(page, declaration, "");
    }
    return page;
}

// A listing's `pick` links to one header's, so each entry leads to those in the others.
std::string overloads_html(const std::string& name, const Document& own,
                           const Documents& pages) {
    Texts links;
    for (const Document& page : pages) {
        if (&page != &own && page.defined.count(name) != 0) {
            links.push_back(fmt::format("<a href=\"{}\">{}</a>", page.defined.at(name).address,
                                        page.title));
        }
    }
    return links.empty() ? "" : "<p>For other arguments, see " + join(links, " and ") + ".</p>";
}

std::string first_sentence(const std::string& html) {
    const std::string paragraph = one_line(between(html, "<p>", "</p>"));
    return contains(paragraph, ". ") ? before(paragraph, ". ") + "." : paragraph;
}

} // namespace

Documents reference_pages(const fs::path& library) {
    Document list;
    list.id = "reference";
    list.title = "The library";
    list.part = "Reference";
    list.html =
        "<p>The chapters share a small library, in <code>common/</code>. Its names are in the "
        "namespace <code>regress</code> (the table reader's in <code>regress::csv</code>), and "
        "each of its layers uses only those before it.</p>\n";
    const std::set<fs::path> files(fs::recursive_directory_iterator(library), {});
    Documents pages;
    for (const auto& [layer, purpose] : layers) {
        list.html += fmt::format(
            "<h2 id=\"{0}\">{0}</h2>\n<p>{1}</p>\n<dl class=\"headers\">\n", layer, purpose);
        for (const fs::path& file : files) {
            const std::string name = file.lexically_relative(library);
            // A header without `/// @file` is the library's own business.
            if (before(name, "/") == layer && file.extension() == ".hpp" &&
                starts_with(read_text(file).text, "/// @file")) {
                const Document& page = pages.emplace_back(header_page(name, read_text(file)));
                list.html +=
                    fmt::format("<dt><a href=\"ref:{}\">{}</a></dt><dd>{}</dd>\n", page.id,
                                name.substr(name.find('/') + 1), first_sentence(page.html));
            }
        }
        list.html += "</dl>\n";
    }
    for (Document& page : pages) {
        page.html = rewrite(page.html, "<!--overloads:", "-->", [&](const std::string& name) {
            return overloads_html(name, page, pages);
        });
    }
    pages.insert(pages.begin(), list);
    return pages;
}

} // namespace weave
