#include "reference.hpp"

#include "binder.hpp"
#include "source_pages.hpp"
#include "text.hpp"
#include "tokens.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <boost/property_tree/xml_parser.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace weave {
namespace {

namespace fs = std::filesystem;
using Xml = boost::property_tree::ptree;

const std::array<std::pair<const char*, const char*>, 4> layers{{
    {"support", "Errors, files and other programs."},
    {"learning", "The mathematics of the book, as pure functions with no input or output."},
    {"data", "Tables, the book's samples and the simulator."},
    {"presentation", "Figures, reports and the options that every chapter program shares."},
}};

// Something that a header declares.
struct Entry {
    int line;
    std::string space; // `csv::`, or empty.
    std::string owner; // The type that it is a member of, or empty.
    std::string name;
    std::string declaration;
    std::string comment;   // As HTML.
    std::string type = {}; // That it has or returns.
    std::string body = {}; // For a function, `.hpp` or `.cpp`: where its code is.
};

struct Header {
    std::string comment;
    std::vector<Entry> entries;
};

using Headers = std::map<std::string, Header>; // By names such as learning/model.hpp.

// The children that have this tag.
std::vector<const Xml*> children(const Xml& xml, const std::string& tag) {
    std::vector<const Xml*> found;
    for (const auto& [name, child] : xml) {
        if (name == tag) {
            found.push_back(&child);
        }
    }
    return found;
}

std::string attribute(const Xml& xml, const std::string& name) {
    return xml.get("<xmlattr>." + name, "");
}

std::string text_of(const Xml& xml) {
    std::string text = xml.data();
    for (const auto& [tag, child] : xml) {
        text += tag == "<xmlattr>" ? "" : text_of(child);
    }
    return text;
}

std::string text_of(const Xml& xml, const std::string& tag) {
    return xml.count(tag) == 0 ? "" : text_of(xml.get_child(tag));
}

std::string html_of(const Xml& xml) {
    static const std::map<std::string, std::string> elements{
        {"para", "p"},      {"computeroutput", "code"}, {"emphasis", "em"},
        {"bold", "strong"}, {"itemizedlist", "ul"},     {"orderedlist", "ol"},
        {"listitem", "li"}, {"verbatim", "pre"}};
    std::string html = escape_html(xml.data());
    for (const auto& [tag, child] : xml) {
        if (tag == "formula") {
            html += formula_html(escape_html(between(text_of(child), "$", "$")));
        } else if (elements.count(tag) != 0) {
            html += fmt::format("<{0}>{1}</{0}>", elements.at(tag), html_of(child));
        } else if (tag == "<xmltext>" || tag == "ref") {
            html += html_of(child);
        } else if (tag != "<xmlattr>") {
            throw regress::Error("the reference cannot show Doxygen's <" + tag +
                                 ">, in the comment: " + one_line(text_of(xml)));
        }
    }
    return html;
}

std::string comment_of(const Xml& xml) {
    // Doxygen ends a brief comment with a full stop, even after a comma.
    return replace_all(trim(html_of(xml.get_child("briefdescription"))), ",. </p>", ",</p>") +
           trim(html_of(xml.get_child("detaileddescription")));
}

// Doxygen's spacing as the book's.
std::string respaced(std::string code) {
    for (const auto& [from, to] :
         std::initializer_list<std::pair<const char*, const char*>>{{"< ", "<"},
                                                                    {" >", ">"},
                                                                    {" &", "& "},
                                                                    {"& &", "&& "},
                                                                    {" *", "* "},
                                                                    {" )", ")"},
                                                                    {" ,", ","}}) {
        code = replace_all(one_line(code), from, to);
    }
    return one_line(code);
}

std::string template_head(const Xml& xml) {
    std::vector<std::string> parameters;
    for (const Xml* list : children(xml, "templateparamlist")) {
        for (const Xml* parameter : children(*list, "param")) {
            parameters.push_back(text_of(*parameter, "type") + " " +
                                 text_of(*parameter, "declname"));
        }
    }
    return parameters.empty() ? "" : fmt::format("template <{}> ", fmt::join(parameters, ", "));
}

std::string declaration_of(const Xml& member) {
    const std::string kind = attribute(member, "kind");
    const std::string name = text_of(member, "name");
    const std::string type = replace_all(text_of(member, "type"), "constexpr ", "");
    const std::string arguments = replace_all(text_of(member, "argsstring"), "=", " = ");
    if (kind == "enum") {
        return (attribute(member, "strong") == "yes" ? "enum class " : "enum ") + name;
    }
    std::string head = template_head(member);
    if (kind == "typedef") {
        return respaced(head + "using " + name + " = " + type + arguments);
    }
    for (const std::string specifier : {"static", "constexpr", "explicit"}) {
        head += attribute(member, specifier) == "yes" ? specifier + " " : "";
    }
    return one_line(respaced(head + type + " " + name + arguments) + " " +
                    text_of(member, "initializer"));
}

// `Line` for `const std::vector<Line>&`.
std::string last_name_in(const std::string& type) {
    std::string last;
    for (const Token& token : tokens_of(escape_html(type))) {
        last = token.kind == Token::Kind::other ? last : unqualified(token.text);
    }
    return last;
}

Header& header_of(const Xml& xml, Headers& headers) {
    return headers[between(attribute(xml.get_child("location"), "file"), "headers/regress/",
                           "\n")];
}

int line_of(const Xml& xml) {
    return xml.get<int>("location.<xmlattr>.line");
}

void add_member(const Xml& member, const std::string& space, const std::string& owner,
                Headers& headers) {
    std::vector<Entry>& entries = header_of(member, headers).entries;
    const std::string name = text_of(member, "name");
    Entry entry{line_of(member),
                space,
                owner,
                name,
                declaration_of(member),
                comment_of(member),
                last_name_in(text_of(member, "type"))};
    if (attribute(member, "kind") == "function") {
        entry.body =
            attribute(member.get_child("location"), "bodyfile").empty() ? ".cpp" : ".hpp";
    }
    entries.push_back(entry);
    for (const Xml* value : children(member, "enumvalue")) {
        const std::string enumerator = text_of(*value, "name");
        entries.push_back(
            {entry.line, space, name, enumerator, enumerator, comment_of(*value)});
    }
}

// Adds what Doxygen knows of a file, a namespace or a type.
void add_compound(const Xml& compound, Headers& headers) {
    const std::string kind = attribute(compound, "kind");
    const std::string name = text_of(compound, "compoundname");
    const std::string space = starts_with(name, "regress::csv") ? "csv::" : "";
    const bool is_type = kind == "struct" || kind == "class";
    if (kind == "file") {
        header_of(compound, headers).comment = comment_of(compound);
    } else if (is_type) {
        const std::string base = text_of(compound, "basecompoundref");
        header_of(compound, headers)
            .entries.push_back(
                {line_of(compound), space, "", unqualified(name),
                 respaced(template_head(compound) + kind + " " + unqualified(name) +
                          (base.empty() ? "" : " : public " + base)),
                 comment_of(compound)});
    }
    for (const Xml* section : children(compound, "sectiondef")) {
        for (const Xml* member : children(*section, "memberdef")) {
            if (attribute(*member, "prot") == "public") {
                add_member(*member, space, is_type ? unqualified(name) : "", headers);
            }
        }
    }
}

Headers read_headers(const fs::path& library, const fs::path& work) {
    for (const fs::path& file : fs::recursive_directory_iterator(library)) {
        // A header without `/// @file` is the library's own business.
        if (file.extension() == ".hpp" && file.parent_path() != library &&
            starts_with(regress::read_file(file), "/// @file")) {
            const fs::path copy = work / "headers/regress" / file.lexically_relative(library);
            regress::make_folder(copy.parent_path());
            fs::copy(file, copy);
        }
    }
    run_doxygen(work, "Doxyfile.headers");
    Headers headers;
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(work / "xml"), {})) {
        if (file.extension() == ".xml") {
            Xml xml;
            read_xml(file.string(), xml, boost::property_tree::xml_parser::no_concat_text);
            const auto compound = xml.get_child_optional("doxygen.compounddef");
            if (compound && attribute(*compound, "prot") != "private") {
                add_compound(*compound, headers);
            }
        }
    }
    for (auto& [name, header] : headers) {
        std::stable_sort(header.entries.begin(), header.entries.end(),
                         [](const Entry& a, const Entry& b) { return a.line < b.line; });
    }
    return headers;
}

// The address that Doxygen would give a group, which readers may have saved.
std::string page_id(const std::string& header) {
    const std::string stem = header.substr(0, header.rfind('.'));
    return "group__" + replace_all(replace_all(stem, "_", "__"), "/", "__");
}

std::string full_name(const Entry& entry) {
    return entry.owner.empty() ? entry.name : entry.owner + "::" + entry.name;
}

// A listing's `pick` links to one header's, so each entry leads to those in the others.
std::string overloads_html(const Entry& entry, const Header& own, const Headers& headers) {
    std::vector<std::string> links;
    for (const auto& [name, header] : headers) {
        const auto overloads = [&](const Entry& other) {
            return other.space + full_name(other) == entry.space + full_name(entry);
        };
        if (&header != &own &&
            std::any_of(header.entries.begin(), header.entries.end(), overloads)) {
            links.push_back(fmt::format("<a href=\"ref:{}#{}\">{}</a>", page_id(name),
                                        anchor_of("api", full_name(entry)), name));
        }
    }
    return links.empty()
               ? ""
               : fmt::format("<p>For other arguments, see {}.</p>", fmt::join(links, " and "));
}

Page header_page(const fs::path& name, const Headers& headers, Definitions& definitions) {
    const Header& header = headers.at(name);
    Page page({});
    page.name(page_id(name), name, {});
    page.add_html(header.comment);
    std::set<std::string> headings;
    for (const Entry& entry : header.entries) {
        const std::string anchor = escape_html(anchor_of("api", full_name(entry)));
        const bool member = !entry.owner.empty();
        std::string comment = entry.comment;
        if (headings.insert(anchor).second) {
            page.add_html(fmt::format("<h{0} id=\"{1}\">{2}</h{0}>\n", member ? 3 : 2, anchor,
                                      escape_html(entry.name)));
            comment += overloads_html(entry, header, headers);
            const Definition definition{page.id() + ".html#" + anchor, entry.type};
            if (member) {
                define(definitions, entry.owner, entry.name, definition);
            }
            definitions[entry.space + full_name(entry)] = definition;
        }
        const std::string file =
            source_page_id(name.parent_path()) + "#" + slug(name.stem().string() + entry.body);
        page.add_html(fmt::format(
            "<div class=\"entry{}\">{}<div class=\"declaration\">{}</div>{}</div>\n",
            member ? " member" : "",
            entry.body.empty()
                ? ""
                : fmt::format("<!--source:{} {}-->",
                              escape_html(anchor_of(file, full_name(entry))), file),
            escape_html(entry.declaration), comment));
    }
    return page;
}

} // namespace

Reference make_reference(const fs::path& library, const fs::path& work) {
    const Headers headers = read_headers(library, work);
    Reference reference{{Page({})}, {}};
    std::string list =
        "<p>The chapters share a small library, in <code>common/</code>. Its names are in the "
        "namespace <code>regress</code> (the table reader's in <code>regress::csv</code>), and "
        "each of its layers uses only those before it.</p>\n";
    for (const auto& [layer, purpose] : layers) {
        list += fmt::format("<h2 id=\"{0}\">{0}</h2>\n<p>{1}</p>\n<dl class=\"headers\">\n",
                            layer, purpose);
        for (const auto& [name, header] : headers) {
            if (name.substr(0, name.find('/')) != layer) {
                continue;
            }
            Definitions own;
            reference.pages.push_back(header_page(name, headers, own));
            for (const auto& [key, definition] : own) { // An overload links to the first.
                if (!reference.definitions.insert({key, definition}).second && key[0] == ':') {
                    reference.definitions[key] = {};
                }
            }
            const std::string comment = one_line(between(header.comment, "<p>", "</p>")) + " ";
            list += fmt::format("<dt><a href=\"ref:{}\">{}</a></dt><dd>{}</dd>\n",
                                page_id(name), name.substr(name.find('/') + 1),
                                comment.substr(0, comment.find(". ") + 1));
        }
        list += "</dl>\n";
    }
    reference.pages[0].name("reference", "The library", {});
    reference.pages[0].add_html(list);
    return reference;
}

} // namespace weave
