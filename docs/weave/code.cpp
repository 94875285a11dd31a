#include "code.hpp"

#include <regress/support/process.hpp>

namespace weave {
namespace {

using Files = std::vector<CodeFile*>; // By the numbers that name them to Doxygen.

std::string attribute(Text xml, Text name) {
    return between(xml, " " + name + "=\"", "\"");
}

// Doxygen gives the lines of a name and of a body. This adds what stands above, and the last `;`.
void widen(Declaration& found, const Texts& lines) {
    const auto ends_with = [&](std::size_t at, Text marks) {
        const std::string code = trim_copy(before(lines[at], "//"));
        return at + 1 == lines.size() || (!code.empty() && marks.find(code.back()) != none);
    };
    while (!before(lines[found.first - 1], "#").empty() &&
           !ends_with(found.first - 1, ";{}:,/")) {
        --found.first;
    }
    while (found.kind != "enumvalue" && !ends_with(found.last, ";}")) {
        ++found.last;
    }
}

// Adds what some XML describes, both where it is defined and where it is declared.
void add(const Files& files, Declaration found, Text xml, Text at) {
    found.id = attribute(xml, "id");
    found.is_public = attribute(xml, "prot") == "public";
    for (const std::string role : {"body", "decl", ""}) {
        const fs::path numbered = attribute(at, role + "file");
        if (numbered.empty() || (role == "body" && attribute(at, "bodyend") == "-1")) {
            continue;
        }
        CodeFile& file = *files.at(std::stoul(numbered.stem()));
        auto line = std::stoul(attribute(at, role == "body" ? "bodystart" : role + "line")) - 1;
        const bool is_enumerator = found.kind == "enumvalue"; // It has only its enum's place.
        while (is_enumerator && !contains(before(file.lines.at(line), "//"), found.name)) {
            ++line;
        }
        found.key = file.path.substr(0, file.path.rfind('.')) + " " + found.scope + found.name;
        found.file = &file;
        found.has_body = role == "body" && contains("function struct class enum", found.kind);
        found.first = line;
        const bool has_end = role == "body" && !is_enumerator;
        found.last = has_end ? std::stoul(attribute(at, "bodyend")) - 1 : line;
        widen(found, file.lines);
        const auto [from, to] = file.declarations.equal_range(line);
        if (std::none_of(from, to, [&](auto& old) { return old.second.id == found.id; })) {
            file.declarations.emplace(line, found);
        }
    }
}

// Adds a namespace or a type, with its members.
void add_compound(const Files& files, Text xml, Text kind) {
    static const Pattern unnamed(R"((program\d+|anonymous_namespace\{.*?\}|@\d+)::)");
    const std::string full_name = between(xml, "<compoundname>", "<");
    const std::string scope = unnamed.replace(full_name + "::", "");
    const std::string owner = kind == "namespace" ? "" : split(scope, "::").back() + "::";
    if (!owner.empty()) {
        const std::string outer = scope.substr(0, scope.size() - owner.size());
        add(files, {outer, "", before(owner, ":"), kind}, xml,
            xml.substr(xml.rfind("<location")));
    }
    for (const std::string& member : stretches(xml, "<memberdef", "</memberdef>")) {
        const std::string name = between(member, "<name>", "<");
        const std::string at = between(member, "<location", ">");
        add(files, {scope, owner, name, attribute(member, "kind")}, member, at);
        for (const std::string& value : stretches(member, "<enumvalue", "</enumvalue>")) {
            const std::string own = between(value, "<name>", "<");
            add(files, {scope + name + "::", name + "::", own, "enumvalue"}, value, at);
        }
    }
}

// Adds a mark that is taken out of the XML again. Without it, Doxygen would take our Markdown for
// its own comments, and a variable `line` for the enumerator `Shape::line`.
std::string disguised(Text text) {
    static const Pattern enumerator(R"(\w(?=,| *(\n|$|=|//)))");
    const auto mark = [](Text body) { return enumerator.replace(body, "{0}\uFDD6"); };
    const std::string code = rewrite_inside(text, "enum class ", "};", mark);
    return replace_all(replace_all(code, "///", "//\uFDD6/"), "/**", "/*\uFDD6*");
}

// Writes a file for Doxygen, after a line 0. It would merge the like names of different programs,
// so each gets a namespace.
CodeFile submit(const Passage& source, const fs::path& copy) {
    const fs::path path = source.file;
    const bool in_report =
        path.parent_path().parent_path().filename() == "chapters" && path.stem() != "example";
    const fs::path program = in_report ? path.parent_path() : path;
    const std::string text =
        contains(source.text, "\nnamespace regress")
            ? "\n" + source.text
            : fmt::format("namespace program{} {{\n{}\n}}\n", hash_value(program), source.text);
    regress::write_file(copy, disguised(text));
    const bool is_page = starts_with(source.text, "/**");
    return {path, program, is_page ? "" : path.filename(), split(text, "\n")};
}

} // namespace

Code read_code(const Documents& documents, const fs::path& library, const fs::path& work) {
    Code code;
    Files numbered;
    regress::make_folder(work / "code");
    const auto submit_once = [&](const Passage& part) {
        if (code.files.count(part.file) == 0) {
            const Passage whole = fs::exists(part.file) ? read_text(part.file) : part;
            const fs::path copy = work / fmt::format("code/{}.cpp", numbered.size());
            numbered.push_back(&(code.files[part.file] = submit(whole, copy)));
        }
    };
    for (const fs::path& folder : {library / "learning", library}) {
        for (const fs::path& file : files_under(folder)) {
            // A header without `/// @file` is the library's own business.
            if (file.extension() == ".hpp" && starts_with(read_text(file).text, "/// @file")) {
                submit_once({"", file});
            }
        }
    }
    for (const Document& document : documents) {
        for (const Listing& listing : document.listings) {
            submit_once(listing.code);
        }
    }
    run_doxygen("theme/Doxyfile.code", work);
    for (const fs::path& file : fs::directory_iterator(work / "xml")) {
        const std::string xml = replace_all(regress::read_file(file), "\uFDD6", "");
        const std::string kind = attribute(between(xml, "<compounddef", ">"), "kind");
        if (kind == "file") {
            const std::size_t number = std::stoul(between(xml, "<compoundname>", "<"));
            numbered.at(number)->coloured = stretches(xml, "<codeline", "</codeline>");
        } else if (kind == "namespace" || kind == "struct" || kind == "class") {
            add_compound(numbered, xml, kind);
        }
    }
    for (const CodeFile* file : numbered) {
        for (const auto& [line, each] : file->declarations) {
            code.index[each.scope + each.name].push_back(&each);
            if (!each.owner.empty() && each.kind != "enumvalue") {
                code.index[each.id].push_back(&each);
                code.index["." + each.name].push_back(&each);
            }
        }
    }
    return code;
}

void run_doxygen(Text doxyfile, const fs::path& work) {
    const regress::Finished doxygen = regress::run_process({"doxygen", doxyfile}, work);
    if (doxygen.status != 0 || !doxygen.err.empty()) {
        throw regress::Error("Doxygen objects:\n" + trim_copy(doxygen.err));
    }
}

} // namespace weave
