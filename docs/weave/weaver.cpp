#include "weaver.hpp"

#include "directives.hpp"
#include "markdown.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace weave {
namespace {

void open_part(Page& page, const Passage& directive, const std::string& opening_html,
               const std::string& closing_html) {
    page.add_html(opening_html);
    page.open_parts.push_back({directive, closing_html, page.showing});
}

void open_aside(Page& page, const Passage& title) {
    const std::string html = inline_html(page, title, "Title of a note");
    open_part(page, title, "<aside>\n<p class=\"aside-title\">" + html + "</p>\n",
              "</aside>\n");
}

void open_details(Page& page, const Passage& title) {
    const std::string html = inline_html(page, title, "Title of a note");
    open_part(page, title, "<details>\n<summary>" + html + "</summary>\n", "</details>\n");
}

void open_names(Page& page, const Passage& directive) {
    open_part(page, directive, "<div class=\"names\">\n", "</div><!--names-->\n");
}

void open_for_one_table(Page& page, const Passage& directive) {
    open_part(page, directive, "", "");
    page.showing = page.showing && directive.text == "@" + page.context.data;
}

void close_part(Page& page, const Passage& directive) {
    if (page.open_parts.empty()) {
        directive.fail("this @end closes nothing");
    }
    page.add_html(page.open_parts.back().closing_html);
    page.showing = page.open_parts.back().was_showing;
    page.open_parts.pop_back();
}

using Directives = std::map<std::string, void (*)(Page&, const Passage&)>;

// These are given what follows their name,
const Directives with_argument{
    {"@figure", add_figure},   {"@slider", add_slider},           {"@table", add_table},
    {"@output", add_output},   {"@listing", add_definitions},     {"@file", add_file},
    {"@run", add_run},         {"@run-failing", add_failing_run}, {"@aside", open_aside},
    {"@details", open_details}};

// and these stand alone, and are given their name.
const Directives bare{{"@names", open_names},
                      {"@real", open_for_one_table},
                      {"@simulated", open_for_one_table},
                      {"@end", close_part},
                      {"@exercises", add_exercises}};

void add_directive(Page& page, const std::string& name, const Passage& whole) {
    const bool is_bare = bare.count(name) != 0;
    if (!is_bare && with_argument.count(name) == 0) {
        whole.fail(name + " is no directive here; write \\@ to start a line with @");
    }
    if (is_bare != (before(whole.text, "\n") == name)) {
        whole.fail(name +
                   (is_bare ? " stands alone on its line" : " needs something after it"));
    }
    if (is_bare) {
        bare.at(name)(page, whole);
    } else {
        with_argument.at(name)(page, whole.with(trim_copy(whole.text.substr(name.size()))));
    }
}

// Adds a directive, a heading or a fence of C++, which Doxygen colours. `word` is its first.
void add_element(Page& page, const std::string& word, const Passage& whole) {
    if (word[0] == '@') {
        add_directive(page, word, whole);
    } else if (word[0] == '#') {
        const Passage title = whole.with(trim_copy(whole.text.substr(word.size())));
        page.add_html(fmt::format("<h{0} id=\"{1}\">{2}</h{0}>\n", word.size() + 1,
                                  page.new_anchor(title.text),
                                  inline_html(page, title, "Heading")));
    } else {
        const Passage code = whole.part(word.size(), whole.text.rfind('\n'));
        page.add_listing(fill_values(page, code, Setting::code));
    }
}

// Names the page by the first line of its prose, and takes that line away.
void take_title(Page& page, Passage& prose) {
    prose = prose.part(prose.text.empty() ? 0 : prose.text.find_first_not_of('\n'));
    const std::string line = before(prose.text, "\n");
    std::smatch match;
    if (!std::regex_match(line, match, std::regex(R"(@page\s+([a-z0-9_]+)\s+(.+))"))) {
        prose.fail("a page starts with `@page ID Title`, its ID made of a-z, 0-9 and _");
    }
    prose.text.erase(0, line.size());
    page.id = match[1];

    const fs::path own = page.context.checkout / "docs/translations/zh" / (page.id + ".po");
    const fs::path interface = own.parent_path() / "interface.po";
    page.is_bilingual = fs::exists(own);
    if (page.is_bilingual) {
        page.catalogue = read_catalogue(own);
        page.words = read_catalogue(interface);
        page.inputs.insert({own, interface});
    }
    page.title = inline_html(page, prose.with(match[2]), "Title of the page");
    // A title is cut at its colon, which the mark of an untranslated one would span.
    if (contains(page.title, "\"untranslated\"")) {
        page.title = bilingual(in_english(page.title), in_english(page.title));
    }
}

} // namespace

void weave_prose(Page& page, const Passage& prose) {
    static const std::regex element(R"(@\w\S*|#+(?=\s)|(```+|~~~+)cpp(?=\n))");
    const std::string& text = prose.text;
    std::size_t woven = 0;
    const auto add_markdown = [&](std::size_t end) {
        if (text.find_first_not_of('\n', woven) < end) {
            page.add_html(block_html(page, prose.part(woven, end)));
        }
    };
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = prose.line_end(fence_end(prose, at)); // Nothing in a fence is a directive.
        const std::string word = match_at(text, at, element);
        if (word == "@figure" || word == "@slider") { // Its fields follow.
            end = std::min({text.find("\n\n", at), text.find("\n@", at), text.size() - 1});
        }
        if (!word.empty()) {
            add_markdown(at);
            add_element(page, word, prose.part(at, end));
            woven = end + 1;
        }
    }
    add_markdown(text.size());
}

void weave_blocks(Page& page, const std::vector<Block>& blocks) {
    const std::size_t already_open = page.open_parts.size();
    for (const auto& [code, prose] : blocks) {
        page.add_listing(code.text);
        weave_prose(page, prose);
    }
    if (page.open_parts.size() > already_open) {
        page.open_parts.back().directive.fail("this block has no @end");
    }
}

Page weave_page(const BuildContext& context, const fs::path& file) {
    Page page;
    page.context = context;
    page.showing = !context.data.empty();
    page.source = fs::absolute(file);
    page.inputs.insert(file);
    std::vector<Block> blocks = read_blocks(file);
    take_title(page, blocks[0].prose);
    if (page.id == "index" && page.is_bilingual) {
        const std::string note = page.words.phrase(
            "A language model translated this edition. Code, the labels in figures, what "
            "programs print, the reference and most of the manual stay in English. To correct "
            "a passage, edit its page's file in {} and send the change to the project as a "
            "pull request.",
            "<code>docs/translations/zh/</code>");
        page.add_html(bilingual("", "<aside class=\"edition\"><p>" + in_chinese(note) +
                                        "</p></aside>\n"));
    }
    weave_blocks(page, blocks);
    return page;
}

} // namespace weave
