// Binds woven pages into a book: Doxygen renders them, and each gets its place among the others.
#pragma once

#include "code.hpp"
#include "translation.hpp"

namespace weave {

const auto whole_folder = fs::copy_options::recursive | fs::copy_options::overwrite_existing;

struct Binding {
    fs::path theme;  // The Doxyfile and what it names. translations/ is beside it.
    fs::path assets; // Copied into the book as it is.
    // Holds the layers of headers. A preview has none, and lets links to absent pages through.
    fs::path library;
    Texts pages; // Each as PART=WOVEN, its part of the book and its woven folder.
};

// Makes the folder `book`. The folder that holds it is Doxygen's to work in.
void bind_book(const Binding& binding, const fs::path& book);

// links.cpp, in the order of their use. The names in @names tables get anchors. Listings become
// HTML, with anchors at definitions and marks at other names. Last, the marks become links.
void define_tabulated(Document& page, Code& code);
void add_listings(Document& page, Code& code);
void link_names(Document& page, Code& code);

// The mark of a link to a declaration's key; and a line of the reference, with its marks.
std::string link_to(Text key, Text text);
std::string marked_signature(Code& code, const CodeFile& file, std::size_t line, Text html);

// reference.cpp: the list of headers, then a page for each.
Documents reference_pages(const fs::path& library, Code& code);

// source_pages.cpp: a page for each folder of C++ files. A chapter's page gets links to its own.
Documents source_pages(Documents& woven, const fs::path& library, const Catalogue& words);

// editions.cpp: writes the English pages into `book`, and the bilingual ones into its zh/ too.
void write_editions(const Documents& bound, const fs::path& book, const Catalogue& words,
                    const fs::path& shown);

// navigation.cpp: the sidebar, and the links to the previous and the next page.
std::string sidebar_html(const Documents& all, const Document& current, const Catalogue& words);
std::string turn_html(const Documents& documents, std::size_t current, const Catalogue& words);

// search.cpp: the script that holds the text of every section.
std::string search_index(const Documents& documents);

} // namespace weave
