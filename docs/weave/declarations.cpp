#include "declarations.hpp"

#include <algorithm>

namespace weave {
namespace {

// The code with spaces in the place of its comments, literals, directives and namespaces' lines,
// and of all that stands within brackets.
std::string outermost(const std::string& code) {
    static const std::regex no_code(
        R"(//.*|#.*|R"\([^]*?\)\"|"(\\.|[^"\\\n])*"|'\\?.'|\b(using )?namespace .*)");
    std::string outer = rewrite(code, no_code, [](const std::smatch& match) {
        return std::string(match.str().size(), ' ');
    });
    int depth = 0;
    for (char& c : outer) {
        const bool opens = c == '(' || c == '[' || c == '{';
        depth -= c == ')' || c == ']' || c == '}' ? 1 : 0;
        c = depth == 0 ? c : ' '; // Below 0, it is the brace that closes a namespace.
        depth = std::max(depth, 0) + (opens ? 1 : 0);
    }
    return outer;
}

// Where the comment starts that stands above the line of the byte `at`, or else that line.
std::size_t comment_start(const std::string& code, std::size_t at) {
    const auto line_start = [&](std::size_t byte) {
        return byte == 0 ? 0 : code.rfind('\n', byte - 1) + 1;
    };
    std::size_t start = line_start(at);
    while (start > 0 &&
           code.compare(code.find_first_not_of(' ', line_start(start - 1)), 2, "//") == 0) {
        start = line_start(start - 1);
    }
    return start;
}

std::vector<Declaration> cut(const Passage& code, const std::string& keyword);

// The declaration that starts at `at`. `outer` is its outermost code, without its `;` or `,`.
Declaration declaration_at(const Passage& code, std::size_t at, const std::string& outer) {
    // A name and any parameters are the last things before a body, a value, a base or the end.
    static const std::regex name(R"((?:(\w+)[\s&*>]+)?([\w:]*operator\S*?|~?\b[\w:]+))"
                                 R"((\( *\)[\w\s&]*?)?( final)?(?=\s*\{|\s+(=|:\s|->)|$))");
    std::smatch match;
    std::regex_search(outer, match, name);
    const std::size_t end = at + outer.size();
    const std::size_t start = comment_start(code.text, at);
    const std::string last_words = code.text.substr(end, code.line_end(end) - end) + "\n";
    Declaration found{match[2],
                      match[1],
                      code.text.substr(at, end - at),
                      code.text.substr(start, end - start) + last_words,
                      code.part(start, at),
                      match[3].matched,
                      contains(outer, "{")};
    found.comment.text += last_words;
    if (found.has_body && found.is_function) {
        found.signature.resize(outer.size() - match.suffix().str().size());
    } else if (found.has_body &&
               (found.type == "struct" || found.type == "class" || found.type == "enum")) {
        found.signature.resize(outer.find('{'));
        found.members = cut(code.part(at + outer.find('{') + 1, end - 1),
                            starts_with(outer, "enum") ? "enum" : found.type);
    }
    static const std::regex break_after_bracket("([({])\n *");
    found.signature = one_line(std::regex_replace(found.signature, break_after_bracket, "$1"));
    return found;
}

// The public declarations in the body of a `namespace`, `struct`, `class` or `enum`.
std::vector<Declaration> cut(const Passage& code, const std::string& keyword) {
    static const std::regex label("(public|protected|private):");
    static const std::regex nothing_new(R"((struct|class|using) [\w:]+)");
    // A function's body is given the semicolon that ends every other declaration.
    const std::string outer =
        replace_all(replace_all(outermost(code.text), "}\n", "};"), "}  ", "}; ");
    std::vector<Declaration> found;
    bool is_public = keyword != "class";
    for (std::size_t at = 0, end = 0; (at = outer.find_first_not_of(" \n;,", end)) != none;) {
        if (const std::string access = match_at(outer, at, label); !access.empty()) {
            is_public = access == "public:";
            end = at + access.size();
            continue;
        }
        end = outer.find(keyword == "enum" ? ',' : ';', at);
        const std::string own = outer.substr(at, end - at);
        if (is_public && !std::regex_match(own, nothing_new)) {
            found.push_back(declaration_at(code, at, end == none ? trim_copy(own) : own));
        }
    }
    return found;
}

} // namespace

std::vector<Declaration> declarations_in(const Passage& code) {
    return cut(code, "namespace");
}

} // namespace weave
