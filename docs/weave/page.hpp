// One page while it is woven: what it can draw on, and what has been put on it.
#pragma once

#include "document.hpp"
#include "translation.hpp"

#include <regress/presentation/json.hpp>

namespace weave {

using regress::Json;

// The build that a page belongs to.
struct BuildContext {
    fs::path checkout;
    fs::path programs; // The folder of the chapter programs.
    fs::path runs;     // Holds ID/page.json for each chapter.
    std::string data;  // "real" or "simulated". With neither, nothing is run.
};

// A directive that waits for its @end.
struct OpenPart {
    Passage directive;
    std::string closing_html;
    bool was_showing;
};

struct Page : Document {
    BuildContext context;
    bool showing = true; // While it is not, all that is added is checked but left out.
    std::vector<OpenPart> open_parts;
    int figures = 0;
    std::string section = "start"; // The anchor of the last heading of the top rank.
    std::set<std::string> anchors;
    std::set<fs::path> pictures;
    std::set<fs::path> inputs;     // It must be woven again when one of these files changes.
    std::map<fs::path, Json> runs; // Those that it has read.

    bool is_bilingual = false;
    Catalogue catalogue; // Its own,
    Catalogue words;     // and that of the interface.
    std::vector<Message> messages;

    void add_html(Text more) { html += showing ? more : ""; }
    void add_heading(std::size_t rank, Text english, Text inside);
    void add_listing(Listing listing);

    // An anchor made of a heading's words, which no other heading of the page has.
    std::string new_anchor(Text heading);

    // Notes a message, and returns its translation or nothing.
    std::string translate(const Passage& message, Text kind);

    // The folder of the run that has `name`: for "ID/NAME" that chapter's, or else this page's.
    [[nodiscard]] fs::path run_of(Text name) const;

    // A run's "value", "table" or other `kind` of entry, or a failure that lists those there are.
    // While not showing, it is null if only a run on the other table may have it.
    Json look_up(Text kind, const Passage& name);

    // Fills the empty folder `into` with page.html, about.json, figures/, and page.d, the rule in
    // Make's syntax that makes `target` depend on the inputs.
    void save(const fs::path& into, const fs::path& target) const;
};

// What Page::save() has left in a folder.
Document read_woven(const fs::path& folder);

} // namespace weave
