// The library's reference: each header's declarations, with their `///` comments as prose.
#include "binder.hpp"
#include "markdown.hpp"

namespace weave {
namespace {

// In the order of their use to a reader.
const std::vector<std::pair<std::string, std::string>> layers{
    {"learning", "The mathematics of the book, as pure functions with no input or output."},
    {"data", "The book's samples and models, and the simulator."},
    {"data/csv", "Inside the table reader, <code>regress::csv</code>"},
    {"presentation", "Figures, reports and the options that every chapter program shares."},
    {"support", "Errors, files and other programs."}};

// The `///` and `///<` lines of some code: Markdown, with @f$ around a formula and # before a name.
std::string comment_html(Page& page, const Passage& code) {
    std::string markdown;
    for (const std::string& line : stretches(code.text, "///", "\n")) {
        markdown += line.substr(starts_with(line, "<") ? 1 : 0).erase(0, 1) + "\n";
    }
    // Outside code, a dollar needs an escape.
    static const Pattern markup(R"((`[^`]*`)|@f(\$)|#(?=[a-z])|(\$))");
    return block_html(page, code.with(markup.rewrite(markdown, [](const Match& match) {
        return match[3].empty() ? match[1] + match[2] : "\\$";
    })));
}

// A declaration on one line, without its comments or the body of a function or a type.
std::string signature_of(const Declaration& entry, Text lines) {
    static const Pattern left_out(R"(;? *//.*|\[\[nodiscard\]\] |inline |([({])\n *|;\n$)");
    static const Pattern body(R"((^(struct|class|enum) [^{]*|\)[\w &]*) (\{|: \w+[({]).*)");
    const std::string code = one_line(left_out.replace(lines, "{1}"));
    const std::string head = entry.has_body ? body.replace(code, "{1}") : code;
    return entry.kind == "enumvalue" ? entry.name : escape_html(head);
}

// A listing's `pick` links to one header's, so each entry leads to those in the others.
std::string overloads_html(Code& code, const Declaration& entry) {
    std::set<std::string> links;
    for (const Declaration* other : code.index[entry.scope + entry.name]) {
        const fs::path file = other->file->path;
        if (other->key != entry.key && file.extension() == ".hpp") {
            links.insert(link_to(other->key, file.parent_path().filename() / file.filename()));
        }
    }
    return links.empty() ? "" : "<p>For other arguments, see " + join(links, " and ") + ".</p>";
}

void add_entry(Page& page, Code& code, const Declaration& entry, std::size_t line) {
    const CodeFile& file = *entry.file;
    const bool is_type = entry.has_body && entry.kind != "function";
    const Texts lines(&file.lines[entry.first], &file.lines[is_type ? line : entry.last] + 1);
    const Passage own{join(lines, "\n") + "\n", file.path, entry.first};
    const bool starts_line = &entry == &file.declarations.lower_bound(line)->second;
    std::string comment = starts_line ? comment_html(page, own) : "";
    const std::string anchor = "api." + replace_all(entry.owner + entry.name, "::", ".");
    Texts& addresses = code.addresses[entry.key];
    if (page.anchors.insert(anchor).second) {
        page.add_html(fmt::format("<h{0} id=\"{1}\">{2}</h{0}>\n", entry.owner.empty() ? 2 : 3,
                                  anchor, entry.name));
        addresses.insert(addresses.begin(), page.id + ".html#" + anchor);
        comment += overloads_html(code, entry);
    }
    // A function's body is on the page of its folder, if that has one.
    const auto body = std::find_if(addresses.begin(), addresses.end(), [&](const auto& one) {
        return entry.kind == "function" && contains(one, entry.has_body ? "-hpp." : "-cpp.");
    });
    const std::string source =
        body == addresses.end() ? "" : "<a href=\"" + *body + R"(" class="source">source</a>)";
    const auto signature = marked_signature(code, file, line, signature_of(entry, own.text));
    page.add_html(
        fmt::format("<div class=\"entry{}\">{}<div class=\"declaration\">{}</div>{}</div>\n",
                    entry.owner.empty() ? "" : " member", source, signature, comment));
}

// `name` is such as learning/model.hpp.
Document header_page(Code& code, const CodeFile& header, Text name) {
    Page page;
    // The address that Doxygen would give a group, which readers may have saved.
    page.id = "group__" + replace_all(replace_all(before(name, "."), "_", "__"), "/", "__");
    page.title = name;
    page.part = contains(name, "/csv/") ? "Table reader" : "Reference";
    page.minor = true;
    const Passage rest = read_text(header.path).part(header.lines[1].size() + 1);
    page.add_html(comment_html(page, rest.with(Pattern("(///.*\n)*").match_at(rest.text, 0))));
    std::size_t hidden_until = 0;
    for (const auto& [line, entry] : header.declarations) {
        hidden_until = entry.is_public ? hidden_until : std::max(hidden_until, entry.last);
        if (line > hidden_until) {
            add_entry(page, code, entry, line);
        }
    }
    return page;
}

} // namespace

Documents reference_pages(const fs::path& library, Code& code) {
    Documents pages{{"reference", "The library",
                     "<p>The chapters share a small library, in <code>common/</code> and the "
                     "namespace <code>regress</code>. Start with its learning layer. Data and "
                     "presentation build on that, and all three on support.</p>\n"}};
    pages[0].part = "Reference";
    for (const auto& [layer, purpose] : layers) {
        std::string list = "<dl class=\"headers\">\n";
        for (const auto& [path, file] : code.files) {
            const fs::path name = fs::path(path).lexically_relative(library);
            if (name.parent_path() == layer && file.lines.at(1) == "/// @file") {
                const Document& page = pages.emplace_back(header_page(code, file, name));
                const std::string opening = one_line(between(page.html, "<p>", "</p>"));
                list += fmt::format("<dt><a href=\"ref:{}\">{}</a></dt><dd>{}</dd>\n", page.id,
                                    name.filename().string(),
                                    before(replace_all(opening, ". ", ".\n"), "\n"));
            }
        }
        const char* form = contains(layer, "/")
                               ? "<details><summary>{1}</summary>\n{2}</dl></details>\n"
                               : "<h2 id=\"{0}\">{0}</h2>\n<p>{1}</p>\n{2}</dl>\n";
        pages[0].html += fmt::format(fmt::runtime(form), layer, purpose, list);
    }
    return pages;
}

} // namespace weave
