// Binds woven pages into a book: Doxygen renders them, and each gets its place among the others.
#pragma once

#include "source.hpp"

namespace weave {

// One HTML file of the book.
struct Leaf {
    std::string part;  // The heading above it in the sidebar, unless that is "Front".
    std::string id;    // Its file name without .html.
    std::string title; // As HTML.
    std::string html;
    bool header = false; // Whether it is the reference for one of the library's headers.
};

struct Binding {
    std::filesystem::path theme;   // The Doxyfile and what it names.
    std::filesystem::path assets;  // Copied into the book as it is.
    std::filesystem::path library; // Holds the layers of headers; empty for no API reference.
    std::vector<std::pair<std::string, std::filesystem::path>> pages; // Part and woven folder.
    bool preview = false; // Links to absent pages are let through.
};

// Makes the book in `work`, an empty folder, and returns the folder in there that holds it.
std::filesystem::path bind(const Binding& binding, const std::filesystem::path& work);

// reference.cpp: writes Doxygen's input for the API reference, and returns its leaves to be.
std::vector<Leaf> prepare_reference(const std::filesystem::path& library,
                                    const std::filesystem::path& folder);

// reference.cpp: a header's page as headings, declarations and their comments, and no more.
std::string tidy_reference(std::string html);

// navigation.cpp: the sidebar, and the links to the previous and the next page.
std::string sidebar_html(const std::vector<Leaf>& leaves, std::size_t current);
std::string turn_html(const std::vector<Leaf>& leaves, std::size_t current);

// search.cpp: the script that holds the text of every section.
std::string search_index(const std::vector<Leaf>& leaves);

} // namespace weave
