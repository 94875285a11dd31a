#include "markdown.hpp"

#include "messages.hpp"
#include "text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <md4c-html.h>

#include <algorithm>

namespace weave {
namespace {

Place place_in(const std::string& text, std::size_t offset, Place start) {
    const std::string before = text.substr(0, offset);
    start.line += static_cast<int>(std::count(before.begin(), before.end(), '\n'));
    return start;
}

// The length of the {{key}} or {{key:spec}} at `at`, or 0. C++'s {{1, 2}} is none.
std::size_t value_length(const std::string& text, std::size_t at) {
    if (text.compare(at, 2, "{{") != 0 ||
        std::isalpha(static_cast<unsigned char>(text[at + 2])) == 0) {
        return 0;
    }
    const std::size_t end = text.find_first_of("{} \n\\(\"", at + 2);
    return end != none && text.compare(end, 2, "}}") == 0 ? end + 2 - at : 0;
}

// Code within a line. A browser would break `--degree` at a hyphen, so such a word is kept whole,
// unless it could be too wide for a phone.
std::string code_html(const std::string& code) {
    const std::size_t longest_whole = 28;
    std::vector<std::string> words = split(replace_all(code, "\n", " "), ' ');
    for (std::string& word : words) {
        const bool whole = contains(word, "-") && word.size() <= longest_whole;
        word = whole ? "<span class=\"unbroken\">" + escape_html(word) + "</span>"
                     : escape_html(word);
    }
    return fmt::format("<code>{}</code>", fmt::join(words, " "));
}

// The punctuation at `at` that must not start a line.
std::string stops_at(const std::string& text, std::size_t at) {
    for (const std::string stop :
         {".", ",", ";", ":", "?", "。", "，", "、", "；", "：", "？", "）"}) {
        if (text.compare(at, stop.size(), stop) == 0) {
            return stop + stops_at(text, at + stop.size());
        }
    }
    return "";
}

// Takes code, formulas and values out of Markdown, where their * _ | and \ would be markup, and
// puts their HTML back afterwards. Numbered marks stand in for them meanwhile.
class Placeholders {
public:
    Placeholders(Page& page, const std::string& text, const Place& start)
        : page_(page), text_(text), start_(start) {
        while (at_ < text_.size()) {
            const std::size_t from = at_;
            if (fence()) {
                outline_.append(at_ - from, '\n');
            } else if (code() || formula() || value() || link()) {
                outline_.append(at_ - from, '_');
            } else {
                const std::string plain = text_.substr(at_, plain_length());
                marked_ += is_unspaced_emphasis(plain) ? mark("") + plain + mark("") : plain;
                outline_ += plain == "\\|" ? "__" : plain;
                at_ += plain.size();
            }
        }
    }

    [[nodiscard]] const std::string& marked() const { return marked_; }
    [[nodiscard]] const std::string& outline() const { return outline_; }
    [[nodiscard]] const std::multiset<std::string>& taken() const { return taken_; }

    [[nodiscard]] std::string restore(const std::string& html) const {
        return rewrite(html, mark_open, mark_close,
                       [&](const std::string& number) { return kept_.at(std::stoul(number)); });
    }

private:
    static constexpr const char* mark_open =
        "\uFDD0"; // Unicode's noncharacters are in no text.
    static constexpr const char* mark_close = "\uFDD1";

    [[nodiscard]] Place here() const { return place_in(text_, at_, start_); }

    std::string filled(std::size_t from, std::size_t to, Setting setting) {
        return fill_values(page_, text_.substr(from, to - from), setting, here());
    }

    std::string mark(const std::string& html) {
        kept_.push_back(html);
        return mark_open + std::to_string(kept_.size() - 1) + mark_close;
    }

    // Takes out the text up to `end`, and with it `more` bytes of punctuation.
    bool keep(const std::string& html, std::size_t end, std::size_t more = 0) {
        marked_ += mark(html);
        taken_.insert(text_.substr(at_, end - at_));
        at_ = end + more;
        return true;
    }

    // Of an escape, a run of stars or one byte.
    [[nodiscard]] std::size_t plain_length() const {
        const std::size_t stars =
            std::min(text_.find_first_not_of('*', at_), text_.size()) - at_;
        return text_[at_] == '\\' ? 2 : std::max<std::size_t>(stars, 1);
    }

    // CommonMark lets no emphasis end between punctuation and a letter, as Chinese has it do.
    // Between two marks, which count as letters, stars can both open and close.
    [[nodiscard]] bool is_unspaced_emphasis(const std::string& plain) const {
        return plain[0] == '*' &&
               !(is_ascii(text_[at_ + plain.size()]) && (at_ == 0 || is_ascii(text_[at_ - 1])));
    }

    [[nodiscard]] std::size_t line_end(std::size_t from) const {
        return std::min(text_.find('\n', from), text_.size());
    }

    bool fence() {
        if (at_ > 0 && text_[at_ - 1] != '\n') {
            return false;
        }
        std::size_t end = line_end(at_);
        const std::string opening = fence_of(text_.substr(at_, end - at_));
        if (opening.empty()) {
            return false;
        }
        for (std::string line; end < text_.size() && !starts_with(fence_of(line), opening);) {
            line = text_.substr(end + 1, line_end(end + 1) - end - 1);
            end = line_end(end + 1);
        }
        marked_ += filled(at_, end, Setting::code);
        at_ = end;
        return true;
    }

    bool code() {
        const auto run_end = [&](std::size_t from) {
            return std::min(text_.find_first_not_of('`', from), text_.size());
        };
        const std::size_t ticks = run_end(at_) - at_;
        if (ticks == 0) {
            return false;
        }
        std::size_t close = text_.find('`', at_ + ticks);
        while (close != none && run_end(close) - close != ticks) {
            close = text_.find('`', run_end(close));
        }
        if (close == none || close > text_.find("\n\n", at_)) {
            here().fail("this ` is never closed; write \\` for a backtick");
        }
        const std::string inside = trim(filled(at_ + ticks, close, Setting::code));
        return keep(code_html(inside), close + ticks);
    }

    bool formula() {
        if (text_[at_] != '$') {
            return false;
        }
        const std::string sign = text_[at_ + 1] == '$' ? "$$" : "$";
        const bool display = sign == "$$";
        std::size_t close = at_ + sign.size();
        while (close < text_.size() && text_.compare(close, sign.size(), sign) != 0) {
            close += text_[close] == '\\' ? 2U : 1U;
        }
        if (close >= text_.size() || (!display && close > text_.find("\n\n", at_))) {
            here().fail("this " + sign + " is never closed; write \\$ for a dollar");
        }
        const std::string tex = escape_html(filled(at_ + sign.size(), close, Setting::tex));
        const std::size_t end = close + sign.size();
        if (display) {
            return keep("<span class=\"math display\">\\[" + tex + "\\]</span>", end);
        }
        // A browser would let a full stop after a formula start the next line.
        const std::string stops = stops_at(text_, end);
        return keep(stops.empty()
                        ? formula_html(tex)
                        : "<span class=\"unbroken\">" + formula_html(tex) + stops + "</span>",
                    end, stops.size());
    }

    bool value() {
        const std::size_t end = at_ + value_length(text_, at_);
        return end > at_ && keep(escape_html(filled(at_, end, Setting::text)), end);
    }

    bool link() {
        const std::string opening = "](@ref";
        if (text_.compare(at_, opening.size(), opening) != 0) {
            return false;
        }
        const std::string target = between(std::string_view(text_).substr(at_), opening, ")");
        marked_ += "](" + page_.add_link(trim(target), here()) + ")";
        at_ += opening.size() + target.size() + 1;
        return true;
    }

    Page& page_;
    const std::string& text_;
    const Place& start_;
    std::size_t at_ = 0;
    std::string marked_;
    std::string outline_;
    std::vector<std::string> kept_;
    std::multiset<std::string> taken_;
};

// Whether a cell starts as a number does, and has no word in it.
bool is_number(const std::string& cell) {
    std::string text = strip_tags(cell);
    for (const char* ornament : {"\\times", "\\(", "{", "−", "-", "+", "±", "≈"}) {
        text = replace_all(text, ornament, "");
    }
    const auto letters = std::count_if(text.begin(), text.end(),
                                       [](unsigned char c) { return std::isalpha(c) != 0; });
    return std::isdigit(static_cast<unsigned char>(trim(text)[0])) != 0 && letters <= 2;
}

// Whether most of a column's filled cells are numbers: the odd "diverged" does not count.
bool holds_numbers(const Rows& rows, std::size_t column) {
    int balance = 0;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        if (column < rows[row].size() && !rows[row][column].empty()) {
            balance += is_number(rows[row][column]) ? 2 : -1;
        }
    }
    return balance > 0;
}

// The cells of a table as md4c writes it, one to a line.
Rows cells_of(const std::string& table) {
    Rows rows;
    for (const std::string& line : split(table, '\n')) {
        if (line == "<tr>") {
            rows.emplace_back();
        } else if (!rows.empty() && (starts_with(line, "<td") || starts_with(line, "<th"))) {
            rows.back().push_back(between(line, ">", "</t"));
        }
    }
    return rows;
}

// Marks for a message. They keep one such as "1. Choose" from starting a list.
constexpr const char* within_line = "\uFDD2 ";
constexpr const char* untranslated_open = "\uFDD3 ";
constexpr const char* untranslated_close = " \uFDD4";

std::string parsed(const std::string& markdown, const Place& place) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<std::string*>(to)->append(text, size);
    };
    const unsigned dialect = MD_FLAG_TABLES | MD_FLAG_NOHTML | MD_FLAG_PERMISSIVEURLAUTOLINKS;
    if (md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html, dialect,
                0) != 0) {
        place.fail("this Markdown cannot be parsed");
    }
    return replace_all(html, within_line, "");
}

std::string html_of(const Placeholders& placeholders, const Place& place) {
    return rewrite(placeholders.restore(parsed(placeholders.marked(), place)), "<table>",
                   "</table>",
                   [](const std::string& table) { return table_html(cells_of(table)); });
}

// The Markdown that stands for a message in the Chinese edition.
std::string translated(Page& page, const std::string& message, const std::string& kind,
                       const Place& place) {
    const std::string chinese = page.translate(message, kind, place);
    return chinese.empty() ? untranslated_open + one_line(message) + untranslated_close
                           : within_line + chinese;
}

std::string chinese_html(Page& page, const std::string& markdown, const Place& place) {
    return rewrite(html_of({page, markdown, place}, place), untranslated_open,
                   untranslated_close, [](const std::string& english) {
                       return "<span class=\"untranslated\" lang=\"en\">" + english + "</span>";
                   });
}

} // namespace

std::string fill_values(Page& page, const std::string& text, Setting setting,
                        const Place& place) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length = value_length(text, at);
        if (length == 0) {
            result += text[at++];
            continue;
        }
        const std::string inside = text.substr(at + 2, length - 4);
        const std::size_t colon = inside.find(':');
        const std::string spec = colon == none ? "" : inside.substr(colon + 1);
        const Place here = place_in(text, at, place);
        const double value = page.look_up(&Run::values, "value", inside.substr(0, colon), here);
        try {
            result += typeset(value, spec, setting);
        } catch (const fmt::format_error& error) {
            here.fail("'" + spec + "' is no format for a number: " + error.what());
        }
        at += length;
    }
    return result;
}

std::string block_html(Page& page, const std::string& markdown, const Place& place) {
    const Placeholders placeholders(page, markdown, place);
    if (!page.is_bilingual()) {
        return html_of(placeholders, place);
    }
    std::string chinese;
    std::size_t copied = 0;
    for (const auto& [from, to, kind] : messages_in(placeholders.outline())) {
        chinese += markdown.substr(copied, from - copied) +
                   translated(page, replace_all(markdown.substr(from, to - from), "\n>", "\n"),
                              kind, place_in(markdown, from, place));
        copied = to;
    }
    return bilingual(html_of(placeholders, place),
                     chinese_html(page, chinese + markdown.substr(copied), place));
}

std::string inline_html(Page& page, const std::string& markdown, const std::string& kind,
                        const Place& place) {
    const auto inside = [](const std::string& html) {
        return trim(between(html, "<p>", "</p>"));
    };
    const std::string english = inside(html_of({page, within_line + markdown, place}, place));
    return page.is_bilingual()
               ? bilingual(english, inside(chinese_html(
                                        page, translated(page, markdown, kind, place), place)))
               : english;
}

std::multiset<std::string> fixtures_of(const std::string& message, const Place& place) {
    Page page({});
    page.show(false);
    const std::string text = within_line + message;
    const Placeholders placeholders(page, text, place);
    std::multiset<std::string> fixtures = placeholders.taken();
    const std::string html =
        rewrite(parsed(placeholders.marked(), place), "<a href=\"", "\"",
                [&](const std::string& target) {
                    fixtures.insert("the link to " + replace_all(target, "ref:", "@ref "));
                    return std::string();
                });
    // What is left of a directive, a table's rule, a phrase's {} or an emphasis that is not closed.
    for (const char c : html) {
        if (contains("@|{*", {&c, 1})) {
            fixtures.insert(fmt::format("a bare {}", c));
        }
    }
    return fixtures;
}

std::string table_html(const Rows& rows) {
    std::vector<bool> numeric;
    std::string html = "<div class=\"table\"><table>\n";
    for (std::size_t row = 0; row < rows.size(); ++row) {
        html += "<tr>";
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            if (column == numeric.size()) {
                numeric.push_back(holds_numbers(rows, column));
            }
            html += fmt::format("<{0}{1}>{2}</{0}>", row == 0 ? "th" : "td",
                                numeric[column] ? " class=\"number\"" : "", rows[row][column]);
        }
        html += "</tr>\n";
    }
    return html + "</table></div>\n";
}

std::string fence_of(const std::string& line) {
    const std::string text = trim(line);
    if (!starts_with(text, "```") && !starts_with(text, "~~~")) {
        return "";
    }
    return text.substr(0, text.find_first_not_of(text[0]));
}

} // namespace weave
