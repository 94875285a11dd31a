#include "declarations.hpp"

#include <algorithm>

namespace weave {
namespace {

// The code with spaces in the place of its comments, literals, directives and namespaces' lines,
// and of all that stands within brackets. A function's body is given the semicolon that ends
// every other declaration.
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
    return replace_all(replace_all(outer, "}\n", "};"), "}  ", "}; ");
}

// Where the comment starts that stands above the line of the byte `at`, or else that line.
std::size_t comment_start(const std::string& code, std::size_t at) {
    static const std::regex comment(" *//");
    const auto line_start = [&](std::size_t byte) {
        return byte == 0 ? 0 : code.rfind('\n', byte - 1) + 1;
    };
    std::size_t start = line_start(at);
    while (start > 0 && !match_at(code, line_start(start - 1), comment).empty()) {
        start = line_start(start - 1);
    }
    return start;
}

// The declaration that starts at `at`. `outer` is its outermost code, without its `;` or `,`.
Declaration declaration_at(const Passage& code, std::size_t at, const std::string& outer) {
    static const std::regex head(
        R"((?:(\w+)[\s&*>]+)?)"                   // The last word of its type,
        R"(([\w:]*operator\S*?|~?\b[\w:]+))"      // its name,
        R"((\( *\)[\w\s&]*?)?)"                   // and any parameters, which come before
        R"((?=( final)?(\s*\{|\s+(=|:\s|->)|$)))" // a body, a value, a base or the end.
    );
    static const std::regex break_after_bracket("([({])\n *");
    std::smatch match;
    std::regex_search(outer, match, head);
    Declaration found{match[2], match[1], match[3].matched, contains(outer, "{")};

    const std::size_t end = at + outer.size();
    const std::size_t start = comment_start(code.text, at);
    found.lines = code.part(start, code.line_end(end)).text + "\n";
    found.comment = code.part(start, at);
    found.comment.text += found.lines.substr(end - start);

    std::size_t length = outer.size();
    if (found.has_body && found.is_function) {
        length -= match.suffix().str().size();
    } else if (found.has_body && is_among(found.type, " struct class enum ")) {
        length = outer.find('{');
        found.members = declarations_in(code.part(at + length + 1, end - 1),
                                        starts_with(outer, "enum") ? "enum" : found.type);
    }
    found.signature =
        one_line(std::regex_replace(code.text.substr(at, length), break_after_bracket, "$1"));
    return found;
}

} // namespace

std::vector<Declaration> declarations_in(const Passage& code, const std::string& body_of) {
    static const std::regex label("(public|protected|private):");
    static const std::regex nothing_new(R"((struct|class|using) [\w:]+)");
    const std::string outer = outermost(code.text);
    std::vector<Declaration> found;
    bool is_public = body_of != "class";
    for (std::size_t at = 0, end = 0; (at = outer.find_first_not_of(" \n;,", end)) != none;) {
        if (const std::string access = match_at(outer, at, label); !access.empty()) {
            is_public = access == "public:";
            end = at + access.size();
            continue;
        }
        end = outer.find(body_of == "enum" ? ',' : ';', at);
        const std::string own = outer.substr(at, end - at);
        if (is_public && !std::regex_match(own, nothing_new)) {
            found.push_back(declaration_at(code, at, end == none ? trim_copy(own) : own));
        }
    }
    return found;
}

} // namespace weave
