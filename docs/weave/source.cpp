#include "source.hpp"

#include "text.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <catalogue.hpp>

namespace weave {
namespace {

// The name that a line at column 0 starts to define or declare, or nothing.
std::string name_introduced(const std::string& line) {
    if (line.empty() || !(is_word_character(line[0]) || line[0] == '[')) {
        return "";
    }
    for (const std::string_view keyword :
         {"struct ", "class ", "enum class ", "enum ", "using "}) {
        if (starts_with(line, keyword)) {
            const std::string rest = line.substr(keyword.size());
            return rest.substr(0, rest.find_first_of(" ;"));
        }
    }
    // A function's name stands before the first parenthesis outside a template's arguments.
    int depth = 0;
    for (std::size_t end = 0; end < line.size() && line[end] != '='; ++end) {
        depth += static_cast<int>(line[end] == '<') - static_cast<int>(line[end] == '>');
        if (line[end] == '(' && depth == 0) {
            const std::size_t start = line.find_last_of(" &*", end) + 1;
            const std::string name = line.substr(start, end - start);
            return name.substr(name.rfind(':') + 1) == "operator" ? name + "()" : name;
        }
    }
    return "";
}

// The last line of the definition that starts at `first`, or nothing for a mere declaration.
// clang-format puts the closing brace of a top-level definition at column 0.
std::size_t last_line(const std::vector<std::string>& lines, std::size_t first) {
    bool in_body = false;
    for (std::size_t i = first; i < lines.size(); ++i) {
        const std::string code = trim(lines[i].substr(0, lines[i].find(" //")));
        if (in_body ? starts_with(lines[i], "}") : !code.empty() && code.back() == '}') {
            return i;
        }
        if (!in_body && !code.empty() && code.back() == ';') {
            const bool defines = contains(code, "};") || starts_with(lines[first], "using ");
            return defines ? i : std::string::npos;
        }
        in_body = in_body || (!code.empty() && code.back() == '{');
    }
    return std::string::npos;
}

// Whether a line belongs to the definition below it: a comment, a template head or a return type.
bool leads_in(const std::string& line) {
    return starts_with(line, "//") || (!line.empty() && is_word_character(line[0]) &&
                                       !contains(";{}", &line.back()) && !contains(line, "//"));
}

} // namespace

void Place::fail(const std::string& message) const {
    throw regress::Error(text() + ": " + message);
}

std::vector<std::string> read_lines(const std::filesystem::path& file) {
    const std::string text = regress::read_file(file);
    return exercises::lines_of(text.substr(starts_with(text, "\uFEFF") ? 3 : 0));
}

std::vector<Block> read_blocks(const std::filesystem::path& file) {
    Place place{file.string()};
    if (file.extension() == ".md") {
        return {{Block::Kind::prose, place, read_lines(file)}};
    }
    std::vector<Block> blocks{{Block::Kind::code, place, {}}};
    for (const std::string& line : read_lines(file)) {
        ++place.line;
        const bool in_prose = blocks.back().kind == Block::Kind::prose;
        if (line == (in_prose ? "*/" : "/**")) {
            blocks.push_back({in_prose ? Block::Kind::code : Block::Kind::prose, place, {}});
        } else {
            blocks.back().lines.push_back(line);
        }
    }
    if (blocks.back().kind == Block::Kind::prose) {
        blocks.back().place.fail("this prose is never closed by */ alone on a line");
    }
    return blocks;
}

std::string find_definitions(const std::vector<std::string>& lines, const std::string& name) {
    std::string found;
    bool in_prose = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        in_prose = in_prose ? lines[i] != "*/" : lines[i] == "/**";
        const std::string introduced = in_prose ? "" : name_introduced(lines[i]);
        if (introduced != name && introduced.substr(introduced.rfind(':') + 1) != name) {
            continue;
        }
        const std::size_t last = last_line(lines, i);
        if (last == std::string::npos) {
            continue;
        }
        std::size_t first = i;
        while (first > 0 && leads_in(lines[first - 1])) {
            --first;
        }
        found += found.empty() ? "" : "\n";
        for (std::size_t line = first; line <= last; ++line) {
            found += lines[line] + "\n";
        }
    }
    return found;
}

} // namespace weave
