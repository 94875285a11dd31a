// One page of the book, from its weaving to its HTML file.
#pragma once

#include "source.hpp"

namespace weave {

// Until Doxygen has read it, a listing is the anchor of its section between two of these, or
// nothing if it is only to be checked. Unicode's noncharacters are in no text.
constexpr const char* listing_mark = "\uFDD5";

// Lines of a C++ file. A fence in the prose counts as a file of its own.
struct Listing {
    Passage code;
    std::vector<Passage> names = {}; // For `@listing`, the definitions to show from that file.
};

struct Document {
    std::string id;       // Its file name without .html.
    std::string title;    // As HTML.
    std::string html;     // A link to another page has the address ref:ID or ref:ID#anchor.
    fs::path source = {}; // The file that it was woven from.
    std::map<std::string, std::string> links = {}; // Each @ref's target, and where it stands.
    std::vector<Listing> listings = {};

    std::string part = {}; // The heading above it in the sidebar, unless that is "Front".
    bool minor = false;    // Whether the sidebar lists it only on the pages of its own part.
    bool foreign = false;  // Whether it is an English page among those of the Chinese edition.
    std::string lead = {}; // HTML to stand between its heading and its text.
};

using Documents = std::vector<Document>; // In reading order.

// "Chapter 3: Gradient descent" or "第 3 章：梯度下降". What a title lacks is empty.
struct Title {
    explicit Title(Text whole) {
        const std::string colon = contains(whole, ": ") ? ": " : "：";
        label = contains(whole, colon) ? before(whole, colon) : "";
        number = between(label, " ", " ").size() <= 2 ? between(label, " ", " ") : "";
        name = whole.substr(label.empty() ? 0 : label.size() + colon.size());
    }
    std::string label;  // Before the colon.
    std::string number; // Of a chapter or an appendix.
    std::string name;
};

} // namespace weave
