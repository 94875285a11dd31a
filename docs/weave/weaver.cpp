#include "weaver.hpp"

#include "directives.hpp"
#include "exercises.hpp"
#include "markdown.hpp"
#include "text.hpp"

#include <fmt/format.h>

#include <utility>

namespace weave {
namespace {

// The directives that take one line.
const std::map<std::string, void (*)(Page&, const Passage&)> line_directives{
    {"@table", add_table}, {"@output", add_output},           {"@listing", add_definitions},
    {"@run", add_run},     {"@run-failing", add_failing_run}, {"@file", add_file},
};

// A line's first word, and the rest.
std::pair<std::string, std::string> first_word(const std::string& line) {
    const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
    return {line.substr(0, space), trim(line.substr(space))};
}

class Weaver {
public:
    explicit Weaver(Page& page) : page_(page) {}

    void add(const Block& block) {
        block_ = &block;
        next_ = 0;
        if (block.kind == Block::Kind::code) {
            add_listing(block.lines.size());
        }
        while (next_ < block.lines.size()) {
            add_next();
        }
        flush();
    }

    void finish() const {
        if (!open_.empty()) {
            open_.back().place.fail("this block has no @end");
        }
    }

private:
    // A directive that waits for its @end.
    struct Open {
        Place place;
        std::string closing_html;
        bool was_showing;
    };

    [[nodiscard]] const std::string& line() const { return block_->lines[next_]; }
    [[nodiscard]] Place here() const {
        return {block_->place.file, block_->place.line + static_cast<int>(next_)};
    }

    void add_next() {
        const Place place = here();
        const auto [word, rest] = first_word(line());
        if (!fence_of(line()).empty()) {
            add_fence();
        } else if (word.size() > 1 && word[0] == '@' && is_word_character(word[1])) {
            flush();
            ++next_;
            add_directive(word, {rest, place});
        } else if (!word.empty() && word.find_first_not_of('#') == std::string::npos) {
            flush();
            ++next_;
            add_heading(word.size() + 1, {rest, place});
        } else {
            take_markdown();
        }
    }

    void take_markdown() {
        if (markdown_.text.empty()) {
            markdown_.place = here();
        }
        markdown_.text += line() + "\n";
        ++next_;
    }

    void flush() {
        if (!trim(markdown_.text).empty()) {
            page_.add_html(block_html(page_, markdown_.text, markdown_.place));
        }
        markdown_.text.clear();
    }

    // The lines from the next one to just before `end`.
    void add_listing(std::size_t end) {
        const Place place = here();
        std::string code;
        for (; next_ < end; ++next_) {
            code += line() + "\n";
        }
        const bool fenced = block_->kind == Block::Kind::prose;
        page_.add_listing(fenced ? fill_values(page_, code, Setting::code, place) : code);
    }

    // Nothing in a fence is a directive. Doxygen colours the ones that hold C++.
    void add_fence() {
        const std::vector<std::string>& lines = block_->lines;
        const std::string opening = fence_of(line());
        std::size_t closing = next_ + 1;
        while (closing < lines.size() && !starts_with(fence_of(lines[closing]), opening)) {
            ++closing;
        }
        if (closing == lines.size()) {
            here().fail("this " + opening + " is never closed");
        }
        if (line() == opening + "cpp") {
            flush();
            ++next_;
            add_listing(closing);
            ++next_;
        }
        while (next_ <= closing) {
            take_markdown();
        }
    }

    void add_heading(std::size_t level, const Passage& title) {
        page_.add_html(fmt::format("<h{0} id=\"{1}\">{2}</h{0}>\n", level,
                                   page_.new_anchor(title.text),
                                   inline_html(page_, title.text, "Heading", title.place)));
    }

    void add_directive(const std::string& name, const Passage& argument) {
        const Place& place = argument.place;
        const bool bare = name == "@end" || name == "@real" || name == "@simulated" ||
                          name == "@exercises" || name == "@names";
        const bool known = bare || name == "@aside" || name == "@details" ||
                           name == "@figure" || name == "@slider" ||
                           line_directives.count(name) != 0;
        if (!known) {
            place.fail(name + " is no directive here; write \\@ to start a line with @");
        }
        if (bare != argument.text.empty()) {
            place.fail(name +
                       (bare ? " stands alone on its line" : " needs something after it"));
        }
        if (name == "@end") {
            close(place);
        } else if (name == "@real" || name == "@simulated") {
            open_.push_back({place, "", page_.showing()});
            page_.show(page_.showing() && name.substr(1) == page_.context().data);
        } else if (name == "@names") {
            page_.add_html("<div class=\"names\">\n");
            open_.push_back({place, "</div><!--names-->\n", page_.showing()});
        } else if (name == "@aside") {
            open("<aside>\n<p class=\"aside-title\">", argument, "</p>\n", "</aside>\n");
        } else if (name == "@details") {
            open("<details>\n<summary>", argument, "</summary>\n", "</details>\n");
        } else if (name == "@figure" || name == "@slider") {
            (name == "@figure" ? add_figure : add_slider)(page_, read_fields(argument));
        } else if (name == "@exercises") {
            add_exercises(page_, std::filesystem::path(place.file).parent_path());
        } else {
            line_directives.at(name)(page_, argument);
        }
    }

    void open(const std::string& before, const Passage& title, const std::string& after,
              const std::string& closing_html) {
        page_.add_html(before + inline_html(page_, title.text, "Title of a note", title.place) +
                       after);
        open_.push_back({title.place, closing_html, page_.showing()});
    }

    void close(const Place& place) {
        if (open_.empty()) {
            place.fail("this @end closes nothing");
        }
        page_.add_html(open_.back().closing_html);
        page_.show(open_.back().was_showing);
        open_.pop_back();
    }

    // The Alt: and Caption: below a figure, up to a blank line or the next directive.
    Illustration read_fields(const Passage& name) {
        Illustration fields{name, {}, {}};
        Passage* field = nullptr;
        for (; next_ < block_->lines.size() && !line().empty() && line()[0] != '@'; ++next_) {
            const auto [word, rest] = first_word(line());
            if (word == "Alt:" || word == "Caption:") {
                field = word == "Alt:" ? &fields.alt : &fields.caption;
                *field = {rest, here()};
            } else if (field != nullptr) {
                field->text += "\n" + trim(line());
            }
        }
        if (trim(fields.alt.text).empty() || trim(fields.caption.text).empty()) {
            name.place.fail("'" + name.text + "' has no " +
                            (trim(fields.alt.text).empty() ? "Alt:" : "Caption:"));
        }
        return fields;
    }

    Page& page_;
    const Block* block_ = nullptr;
    std::size_t next_ = 0;
    Passage markdown_;
    std::vector<Open> open_;
};

// Names the page by the first line of its prose, and blanks that line.
void take_title(Page& page, std::vector<Block>& blocks) {
    for (Block& block : blocks) {
        Place place = block.place;
        for (std::size_t i = 0; block.kind == Block::Kind::prose && i < block.lines.size();
             ++i, ++place.line) {
            if (block.lines[i].empty()) {
                continue;
            }
            const auto [directive, rest] = first_word(std::exchange(block.lines[i], ""));
            const auto [id, title] = first_word(rest);
            if (directive != "@page" || title.empty() ||
                id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") !=
                    std::string::npos) {
                place.fail(
                    "a page starts with `@page ID Title`, its ID made of a-z, 0-9 and _");
            }
            page.read_catalogues(id);
            // A title is cut at its colon, which the mark of an untranslated one would span.
            const std::string html = inline_html(page, title, "Title of the page", place);
            page.name(id,
                      contains(html, "\"untranslated\"")
                          ? bilingual(in_english(html), in_english(html))
                          : html,
                      std::filesystem::absolute(place.file));
            return;
        }
    }
    blocks.front().place.fail("this file has no prose, so no `@page ID Title`");
}

} // namespace

void weave_blocks(Page& page, const std::vector<Block>& blocks) {
    Weaver weaver(page);
    for (const Block& block : blocks) {
        weaver.add(block);
    }
    weaver.finish();
}

Page weave_page(const BuildContext& context, const std::filesystem::path& file) {
    Page page(context);
    page.depend_on(file);
    std::vector<Block> blocks = read_blocks(file);
    page.show(!context.data.empty());
    take_title(page, blocks);
    if (page.id() == "index" && page.is_bilingual()) {
        const std::string note = page.phrase(
            "A language model translated this edition. Code, the labels in figures, what "
            "programs "
            "print, the reference and most of the manual stay in English. To correct a "
            "passage, "
            "edit its page's file in {} and send the change to the project as a pull request.",
            "<code>docs/translations/zh/</code>");
        page.add_html(bilingual("", "<aside class=\"edition\"><p>" + in_chinese(note) +
                                        "</p></aside>\n"));
    }
    weave_blocks(page, blocks);
    return page;
}

} // namespace weave
