#include "weaver.hpp"

#include "markdown.hpp"

namespace weave {
namespace {

// Opens a part, or with @end closes the last one.
void mark_part(Page& page, Text name, const Passage& rest) {
    const auto open = [&](Text opening_html, Text closing_html) {
        page.add_html(opening_html);
        page.open_parts.push_back({rest, closing_html, page.showing});
    };
    const auto title = [&] { return inline_html(page, rest, "Title of a note"); };
    if (name == "@aside") {
        open("<aside>\n<p class=\"aside-title\">" + title() + "</p>\n", "</aside>\n");
    } else if (name == "@details") {
        open("<details>\n<summary>" + title() + "</summary>\n", "</details>\n");
    } else if (name == "@names") {
        open("<div class=\"names\">\n", "</div><!--names-->\n");
    } else if (name == "@real" || name == "@simulated") {
        open("", "");
        page.showing = page.showing && name == "@" + page.context.data;
    } else if (page.open_parts.empty()) {
        rest.fail("this @end closes nothing");
    } else {
        page.add_html(page.open_parts.back().closing_html);
        page.showing = page.open_parts.back().was_showing;
        page.open_parts.pop_back();
    }
}

void add_directive(Page& page, Text name, const Passage& whole) {
    const std::set<std::string> bare{"@names", "@real", "@simulated", "@end", "@exercises"};
    const bool is_bare = bare.count(name) != 0;
    const Passage rest = whole.with(trim_copy(whole.text.substr(name.size())));
    if (!is_bare && insertions.count(name) == 0 && name != "@aside" && name != "@details") {
        whole.fail(name + " is no directive here; write \\@ to start a line with @");
    } else if (is_bare != (before(whole.text, "\n") == name)) {
        whole.fail(name +
                   (is_bare ? " stands alone on its line" : " needs something after it"));
    } else if (insertions.count(name) != 0) {
        insertions.at(name)(page, rest);
    } else if (name == "@exercises") {
        add_exercises(page, rest);
    } else {
        mark_part(page, name, rest);
    }
}

// Adds a directive, a heading or a fence of C++, which Doxygen colours. `word` is its first.
void add_element(Page& page, Text word, const Passage& whole) {
    if (word[0] == '@') {
        add_directive(page, word, whole);
    } else if (word[0] == '#') {
        const Passage title = whole.with(trim_copy(whole.text.substr(word.size())));
        page.add_heading(word.size() + 1, title.text, inline_html(page, title, "Heading"));
    } else {
        const Passage code = whole.part(word.size(), whole.text.rfind('\n'));
        page.add_listing(
            {{without_blank_ends(fill_values(page, code, Setting::code)), code.place()}});
    }
}

// Names the page by the first line of its prose, and takes that line away.
void take_title(Page& page, Passage& prose) {
    prose = prose.part(prose.text.empty() ? 0 : prose.text.find_first_not_of('\n'));
    const std::string line = before(prose.text, "\n");
    const Match match = Pattern(R"(@page\s+([a-z0-9_]+)\s+(.+))").all_of(line);
    if (!match) {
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
    static const Pattern element(R"(@\w\S*|#+(?=\s)|(```+|~~~+)cpp(?=\n))");
    const std::string& text = prose.text;
    std::size_t woven = 0;
    const auto add_markdown = [&](std::size_t end) {
        if (text.find_first_not_of('\n', woven) < end) {
            page.add_html(block_html(page, prose.part(woven, end)));
        }
    };
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = prose.line_end(fence_end(prose, at)); // Nothing in a fence is a directive.
        const std::string word = element.match_at(text, at);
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
        page.add_listing({code});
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
            "A language model translated this edition. Code, commands, data files, the output "
            "of regress-fit, the reference and most of the manual stay in English. The output "
            "of the chapters' programs is translated on these pages, but is in English when "
            "you run them, in a terminal or with the Run button. To correct a passage, edit "
            "its page's file in {} and send the change to the project as a pull request.",
            "<code>docs/translations/zh/</code>");
        page.add_html(bilingual("", "<aside class=\"edition\"><p>" + in_chinese(note) +
                                        "</p></aside>\n"));
    }
    weave_blocks(page, blocks);
    return page;
}

} // namespace weave
