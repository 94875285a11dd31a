// Binds woven pages into a book: Doxygen renders them, and each gets its place among the others.
#pragma once

#include "translation.hpp"

namespace weave {

// One HTML file of the book.
struct Document {
    std::string part;  // The heading above it in the sidebar, unless that is "Front".
    std::string id;    // Its file name without .html.
    std::string title; // As HTML.
    std::string html;
    bool minor = false; // Whether the sidebar lists it only on the pages of its own part.
    std::filesystem::path source = {}; // The file or folder that it was made from.
    bool foreign = false; // Whether it is an English page among those of the Chinese edition.
};

// Replaces the first stretch from `open` to `close`, both included. It must be there.
void patch(Document& document, const std::string& open, const std::string& close,
           const std::string& replacement);

struct Binding {
    std::filesystem::path
        theme; // The Doxyfiles and what they name. translations/ is beside it.
    std::filesystem::path assets;  // Copied into the book as it is.
    std::filesystem::path library; // Holds the layers of headers.
    std::vector<std::pair<std::string, std::filesystem::path>> pages; // Part and woven folder.
    bool preview = false; // It has no reference, and links to absent pages are let through.
};

// Makes the book in `work`, an empty folder, and returns the folder in there that holds it.
std::filesystem::path bind(const Binding& binding, const std::filesystem::path& work);

// Runs Doxygen in `work` with one of the theme's files of settings. A warning is a failure.
void run_doxygen(const std::filesystem::path& work, const std::string& doxyfile);

// editions.cpp: writes the English pages into `book`, and the bilingual ones into its zh/ too.
void write_editions(const std::vector<Document>& documents, const std::filesystem::path& book,
                    const Catalogue& words);

// navigation.cpp: the sidebar, and the links to the previous and the next page.
std::string sidebar_html(const std::vector<Document>& documents, std::size_t current,
                         const Catalogue& words);
std::string turn_html(const std::vector<Document>& documents, std::size_t current,
                      const Catalogue& words);

// search.cpp: the script that holds the text of every section.
std::string search_index(const std::vector<Document>& documents);

} // namespace weave
