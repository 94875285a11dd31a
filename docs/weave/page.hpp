// One page while it is woven: what it can draw on, and what has been put on it.
#pragma once

#include "run.hpp"
#include "translation.hpp"

#include <set>

namespace weave {

// The build that a page belongs to.
struct BuildContext {
    std::filesystem::path checkout;
    std::filesystem::path programs; // The folder of the chapter programs.
    std::filesystem::path runs;     // Holds ID/page.json for each chapter.
    std::string data; // "real" or "simulated". With neither, nothing is shown or run.
};

// A woven page is a folder. Doxygen reads its page.dox, which includes the pieces of HTML and C++
// beside it, so that no text ever passes through Doxygen's own markup. The binder reads its
// about.txt (the ID, the title, the source, then each link with its place) and its figures/.
class Page {
public:
    explicit Page(BuildContext context) : context_(std::move(context)) {}

    [[nodiscard]] const BuildContext& context() const { return context_; }
    [[nodiscard]] const std::string& id() const { return id_; }
    void name(const std::string& id, const std::string& title,
              const std::filesystem::path& source);

    // Gives the page a Chinese edition, if there is a catalogue for this ID.
    void read_catalogues(const std::string& id);
    [[nodiscard]] bool is_bilingual() const { return bilingual_; }

    // Notes a message, and returns its translation or nothing.
    std::string translate(const std::string& text, const std::string& kind, const Place& place);
    [[nodiscard]] const std::vector<Message>& messages() const { return messages_; }

    // Words of the interface as HTML, with the HTML `filling` for their {}.
    [[nodiscard]] std::string phrase(const std::string& english,
                                     const std::string& filling = "") const;

    // While the page is not showing, all that is added is checked but left out.
    [[nodiscard]] bool showing() const { return showing_; }
    void show(bool showing) { showing_ = showing; }

    void add_html(const std::string& html);
    void add_listing(const std::string& code);

    // Takes a picture into the book, and returns its address there.
    std::string add_picture(const std::filesystem::path& file, const Place& place);

    // Notes a link for the binder to resolve, and returns the address to write meanwhile.
    std::string add_link(const std::string& target, const Place& place);

    // "Figure 3.1", "Figure 3.2" and so on, in a page whose title starts with "Chapter 3:".
    std::string next_figure();

    // An anchor made of a heading's words, which no other heading of the page has.
    std::string new_anchor(const std::string& heading);

    // For "ID/NAME" that chapter's run and NAME; for "NAME" this page's run and NAME.
    std::pair<const Run&, std::string> run_of(const std::string& name, const Place& place);

    // The entry `name` in one part of a run, or a failure that lists the entries there are.
    // While not showing, it is empty if only a run on the other table may have it.
    template <class Entry>
    const Entry& look_up(std::map<std::string, Entry> Run::*part, const std::string& kind,
                         const std::string& name, const Place& place) {
        const auto [run, key] = run_of(name, place);
        std::string known;
        for (const auto& [other, entry] : run.*part) {
            if (other == key) {
                return entry;
            }
            known += (known.empty() ? "; it has " : ", ") + other;
        }
        if (!showing_ && (context_.data.empty() || is_spelled_out(run, key))) {
            static const Entry absent{};
            return absent;
        }
        place.fail("the run has no " + kind + " '" + name + "'" + known);
    }

    // Notes that the page must be woven again when this file changes.
    void depend_on(const std::filesystem::path& file) { inputs_.insert(file.string()); }

    // Fills an empty folder.
    void save(const std::filesystem::path& folder) const;

    // The rule, in Make's syntax, that makes `target` depend on all that the page has read.
    [[nodiscard]] std::string depfile(const std::filesystem::path& target) const;

private:
    struct Piece {
        Block::Kind kind;
        std::string text;
    };

    // Whether the run's chapter, or the library, has the string literal "name".
    [[nodiscard]] bool is_spelled_out(const Run& run, const std::string& name) const;

    BuildContext context_;
    std::string id_;
    std::string title_;
    std::filesystem::path source_;
    bool bilingual_ = false;
    Catalogue catalogue_;
    Catalogue interface_;
    std::vector<Message> messages_;
    bool showing_ = true;
    std::string links_;
    int figures_ = 0;
    std::vector<Piece> pieces_;
    std::map<std::string, Run> runs_;
    std::set<std::string> pictures_;
    std::set<std::string> anchors_;
    std::set<std::string> inputs_;
};

} // namespace weave
