// Binds woven pages into a book: Doxygen renders them, and each gets its place among the others.
#pragma once

#include "document.hpp"
#include "translation.hpp"

namespace weave {

constexpr auto whole_folder =
    fs::copy_options::recursive | fs::copy_options::overwrite_existing;

struct Binding {
    fs::path theme;  // The Doxyfile and what it names. translations/ is beside it.
    fs::path assets; // Copied into the book as it is.
    // Holds the layers of headers. A preview has none, and lets links to absent pages through.
    fs::path library;
    Texts pages; // Each as PART=WOVEN, its part of the book and its woven folder.
};

// Makes the folder `book`. The folder that holds it is Doxygen's to work in.
void bind_book(const Binding& binding, const fs::path& book);

// Replaces the first stretch from `open` to `close`, both included. It must be there.
void patch(Document& document, const std::string& open, const std::string& close,
           const std::string& replacement);

// reference.cpp: the list of headers, then a page for each. A function's entry holds
// <!--source:ID#FILE.NAME-->, which is to become the link to its code.
Documents reference_pages(const fs::path& library);

// source_pages.cpp: the ID of the page that lists a folder, such as `10_your_data/fit`.
std::string source_page_id(const std::string& folder);

// That page for `root / folder`: its README.md, then its C++ files other than `but`.
Document source_page(const fs::path& root, const std::string& folder, const fs::path& but = {});

// Those pages for the folders of a chapter that hold more than its page and exercises. The
// chapter's own page gets a line of links to them.
Documents chapter_source_pages(Document& chapter, const Catalogue& words);

// editions.cpp: writes the English pages into `book`, and the bilingual ones into its zh/ too.
void write_editions(const Documents& documents, const fs::path& book, const Catalogue& words);

// navigation.cpp: the sidebar, and the links to the previous and the next page.
std::string sidebar_html(const Documents& documents, const Document& current,
                         const Catalogue& words);
std::string turn_html(const Documents& documents, std::size_t current, const Catalogue& words);

// search.cpp: the script that holds the text of every section.
std::string search_index(const Documents& documents);

} // namespace weave
