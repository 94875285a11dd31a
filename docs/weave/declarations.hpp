// Cuts C++ into its declarations, for `@listing` and the reference. This is no parser: it relies
// on clang-format's layout.
#pragma once

#include "source.hpp"

namespace weave {

struct Declaration {
    std::string name;
    std::string type; // The word before the name: what it has or returns, or `struct`.
    bool is_function;
    bool has_body;
    std::string signature = {}; // On one line, without the body of a function or a type.
    std::string lines = {};     // All of it, with its comments.
    Passage comment = {};       // The lines above it, and what follows it on its last line.
    std::vector<Declaration> members = {};
};

// The public declarations in a file, or in the body of a "struct", "class" or "enum".
// `struct Line;` and `using a::b;` are none.
std::vector<Declaration> declarations_in(const Passage& code, const std::string& body_of = "");

} // namespace weave
