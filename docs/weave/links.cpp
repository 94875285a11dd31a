// Listings as HTML, in which names lead to their definitions. Doxygen's own links serve only for
// members: its others miss template arguments, mistake local variables, and differ between
// releases. So any other name is looked up in Doxygen's index.
#include "binder.hpp"

namespace weave {
namespace {

constexpr const char* link_mark = "\uFDD7";
using Anchor = std::function<std::string(const Declaration&)>;

// Whether a name is being declared that follows this HTML: after a type, or in `auto [a, b]`.
bool is_declared(Text html) {
    static const Pattern type(R"((?!(return|else|throw|case) ).*[\w)](&amp;|&gt;|\*)* )");
    const std::string text = "  " + strip_tags(html);
    const std::string last_word = text.substr(text.rfind(' ', text.size() - 2) + 1);
    return type.all_of(last_word) ||
           (contains(replace_all(text, "&amp;", ""), "auto [") && !contains(text, "]"));
}

// Marks the names in the lines of a file, one line after another.
struct Marker {
    Code& code;
    const CodeFile& file;
    std::size_t line = 0;
    std::set<std::string> locals = {}; // Those of this definition that hide another name.

    // The declarations with this name or ID that the line can see.
    [[nodiscard]] Declarations visible(Text name, bool in_any_program = false) const {
        Declarations seen;
        for (const Declaration* each : code.index[name]) {
            const CodeFile& home = *each->file;
            const bool above = std::tie(home.place, each->first) <= std::tie(file.place, line);
            if (in_any_program || ends_with(home.path, ".hpp") ||
                (home.program == file.program && (above || !each->owner.empty()))) {
                seen.push_back(each);
            }
        }
        return seen;
    }

    // As C++ does, this tries a scope and then those around it. The library comes last. A name such
    // as chapter1::predict is another exercise's, which build.hpp declares.
    [[nodiscard]] const Declaration* look_up(Text name, std::string scope) const {
        Declarations found =
            visible(scope + name, name.rfind("chapter", 0) == 0 && contains(name, ":"));
        if (found.empty() && !scope.empty()) {
            return look_up(name, scope.erase(scope.rfind(':', scope.size() - 3) + 1));
        }
        found = found.empty() ? visible("regress::" + name) : found;
        return found.empty() ? nullptr : found[0];
    }

    // The key of what a name means, given the HTML before it on its line. A member is the one that
    // Doxygen names, or else the one in appendix B, or else the only one that there is.
    std::string meaning(Text name, Text html) {
        const bool has_id = ends_with(html, "-->");
        if (has_id || ends_with(html, ".") || ends_with(html, "-&gt;") ||
            ends_with(html, "::")) {
            const auto known =
                visible(has_id ? between(html.substr(html.rfind('<')), " ", " ") : "");
            const auto all =
                code.addresses.count("." + name) == 0 ? visible("." + name) : known;
            // The engine's names, such as `find`, are too like the standard library's.
            const bool is_one = !all.empty() && all[0]->key == all.back()->key &&
                                !contains(all[0]->scope, "fit::");
            return !known.empty() ? known[0]->key : is_one ? all[0]->key : "." + name;
        }
        const auto next = file.declarations.upper_bound(line);
        const bool has_scope = next != file.declarations.begin();
        const Declaration* found =
            look_up(name, has_scope ? std::prev(next)->second.scope : "");
        std::string key = found != nullptr ? found->key : replace_all(name, "ublas::", "");
        if (found == nullptr ? code.addresses.count(key) == 0
                             : found->kind == "variable" && !found->owner.empty()) {
            return ""; // A type uses its own data without links.
        }
        if (std::islower(name[0]) != 0 && !contains(name, "::") && is_declared(html)) {
            locals.insert(name);
        }
        return locals.count(name) == 0 ? key : "";
    }

    // The line's HTML. `anchor` gives the ID of each name that it declares.
    std::string marked(Text html, const Anchor& anchor) {
        auto declared = file.declarations.lower_bound(line);
        const auto past = file.declarations.upper_bound(line);
        locals.erase(locals.begin(), declared == past ? locals.begin() : locals.end());
        const auto defined = [&](Text word) {
            const Declaration& own = declared++->second;
            return anchor ? "<span id=\"" + anchor(own) + "\">" + word + "</span>" : word;
        };
        std::string result;
        for (std::size_t at = 0, end = 0; at < html.size(); at = end) {
            const bool is_name = is_word_character(html[at]);
            const char* tag_end = html[at + 1] == 's' ? "</span>" : ">"; // A span has no names.
            const std::string_view close = html[at] == '<'   ? tag_end
                                           : html[at] == '&' ? ";"
                                                             : "";
            end = html.find(close, at + 1) + close.size();
            while (is_name ? is_word_character(html[end]) || html[end] == ':'
                           : html[end] == ' ') {
                ++end;
            }
            const std::string word = html.substr(at, end - at);
            if (declared != past && word.substr(word.rfind(':') + 1) == declared->second.name) {
                result += defined(word);
            } else if (html.compare(at, 2, "<!") != 0) {
                result += is_name ? link_to(meaning(word, html.substr(0, at)), word) : word;
            }
        }
        return declared == past ? result : defined(result); // An operator's name is no word.
    }
};

// A line of Doxygen's XML as HTML, with its formulas. Only a member keeps its link, as a comment.
std::string html_of(Text xml) {
    std::string html;
    for (const std::string& part : stretches(xml, "<highlight class=\"", "</highlight>")) {
        const std::string kind = before(part, "\"");
        const std::string text = replace_all(part.substr(kind.size() + 2), "<sp/>", " ");
        html +=
            kind == "normal" ? text : fmt::format("<span class=\"{}\">{}</span>", kind, text);
    }
    const auto comment = [](const auto& ref) { return ".<!-- " + before(ref, "\"") + " -->"; };
    html = without(rewrite(html, ".<ref refid=\"", ">", comment), "<ref", ">");
    return rewrite(replace_all(html, "</ref>", ""), "@f$", "@f$", formula_html);
}

// The lines of a listing, or of the top-level definitions that it names, with a 0 between them.
std::vector<std::size_t> lines_of(const Listing& listing, const CodeFile& file) {
    std::vector<std::size_t> lines;
    const auto add = [&](std::size_t first, std::size_t count) {
        lines.resize(lines.size() + (lines.empty() ? 0 : 1));
        std::generate_n(std::back_inserter(lines), count, [&] { return first++; });
    };
    add(listing.code.line, split(listing.code.text, "\n").size());
    for (const Passage& name : listing.names) {
        const std::size_t so_far = lines.size();
        for (const auto& [line, each] : file.declarations) {
            if ((name.text == each.name || name.text == each.owner + each.name) &&
                file.lines[line][0] != ' ' && (each.has_body || each.kind != "function")) {
                add(each.first, each.last + 1 - each.first);
            }
        }
        if (lines.size() == so_far) {
            name.fail(file.path + " has no top-level definition of '" + name.text + "'");
        }
    }
    return lines;
}

} // namespace

std::string link_to(Text key, Text text) {
    return key.empty() ? text : link_mark + key + "\t" + text + link_mark;
}

std::string marked_signature(Code& code, const CodeFile& file, std::size_t line, Text html) {
    return Marker{code, file, line}.marked(html, {});
}

void define_tabulated(Document& page, Code& code) {
    const auto define = [&](Text html) {
        // `v.size()` defines .size, and `std::vector<T>` defines std::vector.
        static const Pattern around(R"(^\w+(?=\.)|[(& ].*)");
        const std::string name = around.replace(strip_tags(html), "");
        const std::string anchor = "name." + replace_all(name, "::", ".");
        code.addresses[name].push_back(page.id + ".html#" + anchor);
        return fmt::format("<code id=\"{}\">{}</code>", anchor, html);
    };
    page.html =
        rewrite_inside(page.html, "<div class=\"names\">", "<!--names-->", [&](auto& all) {
            return rewrite_inside(all, "<tr><td>", "</td>", [&](Text cell) {
                return rewrite(cell, "<code>", "</code>", define);
            });
        });
}

void add_listings(Document& page, Code& code) {
    auto listing = page.listings.begin();
    std::map<std::string, int> times; // A starter and its solution define the same names.
    page.html = rewrite(page.html, listing_mark, listing_mark, [&](Text section) {
        const auto anchor = [&](const Declaration& own) {
            std::string id = section + "." + replace_all(own.owner, "::", ".") + own.name;
            id += ++times[id] == 1 ? "" : "-" + std::to_string(times[id]);
            code.addresses[section.empty() ? "" : own.key].push_back(page.id + ".html#" + id);
            return id;
        };
        Marker marker{code, code.files.at(listing->code.file)};
        std::string html = "<div class=\"fragment\">";
        for (const std::size_t line : lines_of(*listing++, marker.file)) {
            marker.line = line;
            const bool blank = line == 0 || marker.file.lines[line].empty();
            const std::string text = blank ? " " : html_of(marker.file.coloured.at(line));
            html += "<div class=\"line\">" + marker.marked(text, anchor) + "</div>\n";
        }
        return section.empty() ? "" : html + "</div><!-- fragment -->\n";
    });
}

void link_names(Document& page, Code& code) {
    page.html = rewrite(page.html, link_mark, link_mark, [&](Text link) {
        const Texts& known = code.addresses[before(link, "\t")];
        const auto is_here = [&](const auto& one) { return before(one, ".") == page.id; };
        const auto here = std::find_if(known.begin(), known.end(), is_here);
        const std::string text = link.substr(link.rfind('\t') + 1);
        // In the files, `.size` is too often a member of the project's own to be guessed at.
        const bool leads = !known.empty() && (link[0] != '.' || page.part != "Source");
        const std::string address = here != known.end() ? *here : leads ? known[0] : "";
        return leads ? R"(<a class="code" href=")" + address + "\">" + text + "</a>" : text;
    });
}

} // namespace weave
