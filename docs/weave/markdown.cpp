#include "markdown.hpp"

#include <md4c-html.h>

namespace weave {
namespace {

// Marks made of Unicode's noncharacters, which are in no text.
constexpr const char* kept_open = "\uFDD0";
constexpr const char* kept_close = "\uFDD1";
constexpr const char* within_line = "\uFDD2 "; // Keeps "1. Choose" from starting a list.
constexpr const char* untranslated_open = "\uFDD3 ";
constexpr const char* untranslated_close = " \uFDD4";

// {{key}} or {{key:spec}}. C++'s {{1, 2}} is none.
const Pattern value_pattern(R"(\{\{([A-Za-z][^{}\s\\(":]*):?([^{}\s\\("]*)\}\})");

// The character at `at`, as often as it is repeated there.
std::string run_at(Text text, std::size_t at) {
    return text.substr(at, text.find_first_not_of(text[at], at) - at);
}

// Code within a line. A browser would break `--degree` at a hyphen, so such a word is kept whole,
// unless it could be too wide for a phone.
std::string code_html(Text code) {
    const std::size_t longest_whole = 28;
    Texts words = split(replace_all(trim_copy(code), "\n", " "), " ");
    for (std::string& word : words) {
        const bool whole = contains(word, "-") && word.size() <= longest_whole;
        word = whole ? "<span class=\"unbroken\">" + escape_html(word) + "</span>"
                     : escape_html(word);
    }
    return "<code>" + join(words, " ") + "</code>";
}

// The end of the code, formula or value that starts at `at`, or else `at`.
std::size_t fixture_end(const Passage& markdown, std::size_t at) {
    const std::string& text = markdown.text;
    const bool is_code = text[at] == '`';
    if (!is_code && text[at] != '$') {
        return text[at] == '{' ? at + value_pattern.match_at(text, at).size() : at;
    }
    const std::string sign = run_at(text, at);
    const std::size_t limit = sign == "$$" ? none : text.find("\n\n", at);
    for (std::size_t close = at + sign.size(); close < std::min(limit, text.size());) {
        const std::string run = run_at(text, close);
        if (is_code ? run == sign : starts_with(run, sign)) {
            return close + sign.size();
        }
        close += !is_code && run[0] == '\\' ? 2 : run.size();
    }
    markdown.part(at).fail(fmt::format("this {} is never closed; write \\{} for a {}", sign,
                                       sign[0], is_code ? "backtick" : "dollar"));
}

std::string fixture_html(Page& page, const Passage& fixture) {
    const std::string sign = run_at(fixture.text, 0);
    if (sign[0] == '{') {
        return escape_html(fill_values(page, fixture, Setting::text));
    }
    const Passage inside = fixture.part(sign.size(), fixture.text.size() - sign.size());
    if (sign[0] == '`') {
        return code_html(fill_values(page, inside, Setting::code));
    }
    const std::string tex = escape_html(fill_values(page, inside, Setting::tex));
    return sign == "$" ? formula_html(tex)
                       : "<span class=\"math display\">\\[" + tex + "\\]</span>";
}

// Markdown from which code, formulas and values are taken out, since their * _ | and \ would be
// markup. Numbered marks stand in for them, until their HTML is put back.
struct Shielded {
    Passage marked;
    std::string outline = {}; // For messages_in().
    Texts kept = {};
    Fixtures taken = {};

    std::string mark(Text html) {
        kept.push_back(html);
        return kept_open + std::to_string(kept.size() - 1) + kept_close;
    }

    // Takes the fixture from `at` to `end`, and returns where to go on.
    std::size_t take_fixture(Page& page, const Passage& markdown, std::size_t at,
                             std::size_t end) {
        // A browser would let a full stop after a formula start the next line.
        static const Pattern punctuation("([.,;:?]|。|，|、|；|：|？|）)*");
        const Passage fixture = markdown.part(at, end);
        const std::string html = fixture_html(page, fixture);
        const std::string stops =
            run_at(fixture.text, 0) == "$" ? punctuation.match_at(markdown.text, end) : "";
        marked.text +=
            mark(stops.empty() ? html : "<span class=\"unbroken\">" + html + stops + "</span>");
        ++taken[fixture.text];
        return end + stops.size();
    }

    // The same for an escape, a run of stars, a line break, or the text up to the next markup.
    std::size_t take_plain(Text text, std::size_t at) {
        const std::size_t next = text[at] == '\\'   ? at + 2
                                 : text[at] == '\n' ? at + 1
                                                    : text.find_first_of("`${]*\\\n", at + 1);
        const std::string plain =
            text[at] == '*' ? run_at(text, at) : text.substr(at, next - at);
        const std::size_t end = at + plain.size();
        // CommonMark lets no emphasis end between punctuation and a letter, as Chinese has it do.
        // Between two marks, which count as letters, stars can both open and close.
        const bool unspaced_emphasis =
            plain[0] == '*' && (!is_ascii(text[end]) || (at > 0 && !is_ascii(text[at - 1])));
        marked.text += unspaced_emphasis ? mark("") + plain + mark("") : plain;
        outline += plain == "\\|" ? "__" : plain;
        return end;
    }
};

Shielded shield(Page& page, const Passage& markdown) {
    const std::string& text = markdown.text;
    const std::string link = "](@ref";
    Shielded shielded{markdown.with("")};
    for (std::size_t at = 0; at < text.size();) {
        char blot = '_';
        if (const std::size_t fence = fence_end(markdown, at); fence > at) {
            shielded.marked.text += fill_values(page, markdown.part(at, fence), Setting::code);
            at = fence;
            blot = '\n';
        } else if (const std::size_t end = fixture_end(markdown, at); end > at) {
            at = shielded.take_fixture(page, markdown, at, end);
        } else if (text.compare(at, link.size(), link) == 0) {
            const std::string target = between(text.substr(at), link, ")");
            page.links.emplace(trim_copy(target), markdown.part(at).place());
            shielded.marked.text += "](ref:" + trim_copy(target) + ")";
            at += link.size() + target.size() + 1;
        } else {
            at = shielded.take_plain(text, at);
        }
        shielded.outline.resize(at, blot);
    }
    return shielded;
}

// Whether a cell starts as a number does, and has no word in it.
bool is_number(Text cell) {
    std::string text = strip_tags(cell);
    for (const char* ornament : {"\\times", "\\(", "{", "−", "-", "+", "±", "≈"}) {
        text = replace_all(text, ornament, "");
    }
    static const Pattern number(R"(\s*\d[^A-Za-z]*([A-Za-z][^A-Za-z]*){0,2})");
    static const Pattern han("[\xE4-\xE9]"); // A Chinese character counts as two letters.
    return static_cast<bool>(number.all_of(han.replace(text, "ab")));
}

// Our form of a table that md4c has written, with one cell to a line.
std::string restyled(Text table) {
    Rows rows;
    for (const std::string& row : stretches(table, "<tr>", "</tr>")) {
        for (std::string& cell : rows.emplace_back(stretches(row, "\n<t", "</t"))) {
            cell.erase(0, cell.find('>') + 1);
        }
    }
    return table_html(rows);
}

std::string parsed(const Passage& markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<std::string*>(to)->append(text, size);
    };
    const unsigned dialect = MD_FLAG_TABLES | MD_FLAG_NOHTML | MD_FLAG_PERMISSIVEURLAUTOLINKS;
    const auto size = static_cast<MD_SIZE>(markdown.text.size());
    if (md_html(markdown.text.data(), size, append, &html, dialect, 0) != 0) {
        markdown.fail("this Markdown cannot be parsed");
    }
    return replace_all(html, within_line, "");
}

std::string html_of(const Shielded& shielded) {
    const auto kept = [&](Text number) { return shielded.kept.at(std::stoul(number)); };
    std::string html = rewrite(parsed(shielded.marked), kept_open, kept_close, kept);
    html = rewrite(html, "<table>", "</table>", restyled);
    html = replace_all(html, untranslated_open, R"(<span class="untranslated" lang="en">)");
    return replace_all(html, untranslated_close, "</span>");
}

// The Markdown that stands for a message in the Chinese edition.
std::string translated(Page& page, const Passage& message, Text kind) {
    const std::string chinese = page.translate(message, kind);
    return chinese.empty() ? untranslated_open + one_line(message.text) + untranslated_close
                           : within_line + chinese;
}

} // namespace

std::string fill_values(Page& page, const Passage& passage, Setting setting) {
    return value_pattern.rewrite(passage.text, [&](const Match& match) {
        const Passage key = passage.part(match.position).with(match[1]);
        const Json value = page.look_up("value", key);
        try {
            return typeset(value.is_null() ? 0 : value.number(), match[2], setting);
        } catch (const fmt::format_error& error) {
            key.fail("'" + match[2] + "' is no format for a number: " + error.what());
        }
    });
}

std::string block_html(Page& page, const Passage& markdown) {
    const Shielded english = shield(page, markdown);
    if (!page.is_bilingual) {
        return html_of(english);
    }
    std::string chinese;
    std::size_t copied = 0;
    for (const auto& [from, to, kind] : messages_in(english.outline)) {
        const Passage message = markdown.part(from, to);
        chinese += markdown.text.substr(copied, from - copied) +
                   translated(page, message.with(replace_all(message.text, "\n>", "\n")), kind);
        copied = to;
    }
    chinese += markdown.text.substr(copied);
    return bilingual(html_of(english), html_of(shield(page, markdown.with(chinese))));
}

std::string inline_html(Page& page, const Passage& markdown, Text kind) {
    const auto inside = [&](Text line) {
        return trim_copy(between(html_of(shield(page, markdown.with(line))), "<p>", "</p>"));
    };
    const std::string english = inside(within_line + markdown.text);
    return page.is_bilingual ? bilingual(english, inside(translated(page, markdown, kind)))
                             : english;
}

Fixtures fixtures_of(const Passage& message) {
    Page page;
    page.showing = false;
    const Shielded shielded = shield(page, message.with(within_line + message.text));
    Fixtures fixtures = shielded.taken;
    const std::string html = parsed(shielded.marked);
    for (const std::string& target : stretches(html, "<a href=\"", "\"")) {
        ++fixtures["the link to " + replace_all(target, "ref:", "@ref ")];
    }
    // What is left of a directive, a table's rule, a phrase's {} or an emphasis that is not closed.
    for (const char c : without(html, "<a href=\"", "\"")) {
        if (c == '@' || c == '|' || c == '{' || c == '*') {
            ++fixtures[fmt::format("a bare {}", c)];
        }
    }
    return fixtures;
}

std::string table_html(const Rows& rows) {
    // A column holds numbers if most of its filled cells do: the odd "diverged" does not count.
    std::map<std::size_t, int> votes;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            if (!rows[row][column].empty()) {
                votes[column] += is_number(rows[row][column]) ? 2 : -1;
            }
        }
    }
    std::string html = "<div class=\"table\"><table>\n";
    for (std::size_t row = 0; row < rows.size(); ++row) {
        html += "<tr>";
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            html +=
                fmt::format("<{0}{1}>{2}</{0}>", row == 0 ? "th" : "td",
                            votes[column] > 0 ? " class=\"number\"" : "", rows[row][column]);
        }
        html += "</tr>\n";
    }
    return html + "</table></div>\n";
}

std::size_t fence_end(const Passage& markdown, std::size_t at) {
    static const Pattern fence(R"([ \t]*(```+|~~~+))");
    const std::string& text = markdown.text;
    const bool may_open = (at == 0 || text[at - 1] == '\n') && contains(" \t`~", {text[at]});
    const std::string opening = may_open ? trim_copy(fence.match_at(text, at)) : "";
    if (opening.empty()) {
        return at;
    }
    for (std::size_t line = markdown.line_end(at) + 1; line < text.size();
         line = markdown.line_end(line) + 1) {
        if (contains(fence.match_at(text, line), opening)) {
            return markdown.line_end(line);
        }
    }
    markdown.part(at).fail("this " + opening + " is never closed");
}

} // namespace weave
