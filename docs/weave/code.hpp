// The book's C++ as Doxygen has read it: its colours, and each declaration's scope and lines.
#pragma once

#include "document.hpp"

namespace weave {

struct Declaration {
    std::string scope; // As in `regress::Line::`, without any namespace that has no name.
    std::string owner; // The end of that, if it is a type: `Line::`.
    std::string name;
    std::string kind;     // Doxygen's word, such as "function", "struct" or "enumvalue".
    std::string id = {};  // Doxygen's too.
    std::string key = {}; // The same in a header and its source, and for their overloads.
    bool is_public = true;
    bool has_body = false;
    const struct CodeFile* file = nullptr;
    std::size_t first = 0; // Its lines, with its comment.
    std::size_t last = 0;
};

using Declarations = std::vector<const Declaration*>;

struct CodeFile {
    std::string path;
    std::string program; // Files that are compiled as one share it,
    std::string place;   // and this sorts them as they are included.
    Texts lines;         // By their numbers,
    Texts coloured = {}; // and the same as Doxygen's XML.
    std::multimap<std::size_t, Declaration> declarations = {}; // By the line of the name.
};

struct Code {
    std::map<std::string, CodeFile> files; // By their paths.
    std::unordered_map<std::string, Declarations>
        index;                                        // By full name; members by ID and .name.
    std::unordered_map<std::string, Texts> addresses; // Where the book shows each key.
};

// Has Doxygen read the library's headers and the listings' files, in `work`, which holds the theme.
// The index keeps that order, with the learning layer first.
Code read_code(const Documents& documents, const fs::path& library, const fs::path& work);

// Runs Doxygen there, and throws if it objects to anything.
void run_doxygen(Text doxyfile, const fs::path& work);

} // namespace weave
