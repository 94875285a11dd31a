#include "binder.hpp"
#include "text.hpp"

#include <regress/support/files.hpp>

#include <fmt/format.h>

#include <array>
#include <set>

namespace weave {
namespace {

namespace fs = std::filesystem;

const std::array<std::pair<const char*, const char*>, 4> layers{{
    {"support", "Errors, files and other programs."},
    {"learning", "The mathematics of the book, as pure functions with no input or output."},
    {"data", "Tables, the book's samples and the simulator."},
    {"presentation", "Figures, reports and the options that every chapter program shares."},
}};

// A header as a Doxygen group, which gets one page with its classes and functions on it. The
// namespace goes, so that a listing's unqualified names link to them. Lines keep their numbers.
std::string as_group(const std::vector<std::string>& lines, const std::string& group) {
    std::string text;
    for (const std::string& line : lines) {
        if (line == "/// @file") {
            text += fmt::format("/// @defgroup {0} {0}", group);
        } else if (starts_with(line, "namespace regress")) {
            text += "/** @addtogroup " + group + " */ /** @{ */";
        } else {
            text += starts_with(line, "} // namespace regress") ? "/** @} */" : line;
        }
        text += "\n";
    }
    return text;
}

// The first sentence of the comment that opens a header.
std::string summary_of(const std::vector<std::string>& lines) {
    std::string comment;
    for (std::size_t i = 1; i < lines.size() && starts_with(lines[i], "///"); ++i) {
        comment += trim(lines[i].substr(3)) + " ";
    }
    const std::string sentence = escape(comment.substr(0, comment.find(". ") + 1));
    return rewrite(rewrite(sentence, "@f$", "@f$", formula_html), "`", "`",
                   [](const std::string& code) { return "<code>" + code + "</code>"; });
}

// Doxygen lays a declaration out as a table, a parameter to a row. This makes it text again.
std::string declaration_html(const std::string& tables) {
    std::string html = without(tables, "<span class=\"mlabels\">", "</td>");
    html = rewrite(html, "<", ">", [](const std::string& tag) {
        return starts_with(tag, "a ") || tag == "/a" ? "<" + tag + ">" : "";
    });
    html = one_line(replace_all(html, "&#160;", " "));
    const std::array<std::pair<const char*, const char*>, 7> spacing{{{" (", "("},
                                                                      {"( ", "("},
                                                                      {" )", ")"},
                                                                      {"&lt; ", "&lt;"},
                                                                      {" &gt;", "&gt;"},
                                                                      {" &amp;", "&amp;"},
                                                                      {" * ", "* "}}};
    for (const auto& [loose, tight] : spacing) {
        html = replace_all(html, loose, tight);
    }
    return "<div class=\"declaration\">" + html + "</div><div class=\"comment\">";
}

} // namespace

std::string tidy_reference(std::string html) {
    html = without(html, "<table class=\"memberdecls\">", "</table>");
    html = without(html, "<h2 class=\"groupheader\">", "</h2>");
    html = without(html, "<h4 class=\"groupheader\">", "</h4>");
    html = without(html, "<tr><th colspan=\"2\">Enumerator", "</tr>");
    html = without(without(html, "<a name=\"", "</a>"), "<hr", ">");
    html = rewrite(html, "<a id=\"", "</a>", [](const std::string& anchor) {
        const bool enumerator = starts_with(anchor, "gga"); // Others get a heading instead.
        return enumerator ? "<a id=\"" + anchor + "</a>" : "";
    });
    html = rewrite(html, "<h2 class=\"memtitle\">", "</h2>", [](const std::string& title) {
        const std::string anchor = between(title, "href=\"#", "\"");
        const bool member = starts_with(anchor, "a");
        return fmt::format("<h{0} id=\"{1}\">{2}</h{0}>", member ? 3 : 2, anchor,
                           trim(without(title, "<span", "</span>")));
    });
    html = replace_all(html, "<div class=\"memitem\">", "<div class=\"entry\">");
    html = rewrite(html, "<div class=\"memproto\">", "</div><div class=\"memdoc\">",
                   declaration_html);
    html = replace_all(html, "class=\"fieldtable\"", "class=\"enumerators\"");
    return rewrite(html, "\\(", "\\)", formula_html);
}

std::vector<Leaf> prepare_reference(const fs::path& library, const fs::path& folder) {
    std::vector<Leaf> leaves{{"Reference", "reference", "The library", ""}};
    std::string landing =
        "<p>The chapters share a small library, in <code>common/</code>. Its names are in the "
        "namespace <code>regress</code> (the table reader's in <code>regress::csv</code>), and "
        "each of its layers uses only those before "
        "it.</p>\n";
    for (const auto& [layer, purpose] : layers) {
        if (!fs::exists(library / layer)) {
            continue;
        }
        landing += fmt::format("<h2 id=\"{0}\">{0}</h2>\n<p>{1}</p>\n<dl class=\"headers\">\n",
                               layer, purpose);
        const std::set<fs::path> files(fs::recursive_directory_iterator(library / layer), {});
        for (const fs::path& file : files) {
            // A header without `/// @file` is the library's own business.
            const auto lines =
                file.extension() == ".hpp" ? read_lines(file) : std::vector<std::string>();
            if (lines.empty() || lines[0] != "/// @file") {
                continue;
            }
            const std::string name = file.lexically_relative(library);
            const std::string group = replace_all(name.substr(0, name.rfind('.')), "/", "_");
            regress::make_folder((folder / "regress" / name).parent_path());
            regress::write_file(folder / "regress" / name, as_group(lines, group));
            // Doxygen doubles each underscore in a group's file name.
            leaves.push_back(
                {"Reference", replace_all("group_" + group, "_", "__"), name, "", true});
            landing += fmt::format(
                "<dt><a href=\"{}.html\">{}</a></dt><dd>{}</dd>\n", leaves.back().id,
                file.lexically_relative(library / layer).string(), summary_of(lines));
        }
        landing += "</dl>\n";
    }
    regress::write_file(folder / "reference.html", landing);
    regress::write_file(
        folder / "reference.dox",
        "/** @page reference reference\n@htmlinclude[block] reference.html\n*/\n");
    return leaves;
}

} // namespace weave
