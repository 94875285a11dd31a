// The tokens of a listing, and which of them declare a name. This is no parser: it relies on
// clang-format's spacing to tell `Line& line` from `a & b`.
#pragma once

#include <string>
#include <vector>

namespace weave {

struct Token {
    enum class Kind { other, use, local, definition };

    std::string text;    // A name with its qualifiers, a number, or one other character.
    std::size_t at = 0;  // Where it starts in the HTML.
    bool spaced = false; // Whether a space comes before it.
    Kind kind = Kind::other;
    std::string type = {};   // The type that it is declared with.
    std::string owner = {};  // The type in whose definition or member function it stands.
    std::string space = {};  // The innermost namespace.
    std::size_t opener = 0;  // For a closing bracket, the index of the opening one.
    bool ends_scope = false; // Whether it ends a top-level definition, and so its local names.
};

using Tokens = std::vector<Token>;

// Reads C++ as Doxygen has coloured it, passing over comments, literals and #include lines.
Tokens tokens_of(const std::string& html);

// `c` for `a::b::c`.
std::string unqualified(const std::string& name);

} // namespace weave
