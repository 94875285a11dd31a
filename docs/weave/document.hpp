// One page of the book, from its weaving to its HTML file.
#pragma once

#include "links.hpp"
#include "source.hpp"

namespace weave {

// Until Doxygen has rendered a page, each listing is plain C++ between two of these. Unicode's
// noncharacters are in no text.
constexpr const char* listing_mark = "\uFDD5";

struct Document {
    std::string id;    // Its file name without .html.
    std::string title; // As HTML.
    std::string html;  // A link to another page has the address ref:ID or ref:ID#anchor.
    fs::path source;   // The file that it was woven from.
    std::map<std::string, std::string>
        links; // Each target of an @ref, and where it was written.

    std::string part;     // The heading above it in the sidebar, unless that is "Front".
    bool minor = false;   // Whether the sidebar lists it only on the pages of its own part.
    bool foreign = false; // Whether it is an English page among those of the Chinese edition.
    std::string folder;   // Where in chapters/ it comes from, as in `10_your_data/fit`.
    Definitions defined;  // By its listings, or by its entries in the reference.
    std::string lead;     // HTML to stand between its heading and its text.
};

using Documents = std::vector<Document>; // In reading order.

} // namespace weave
