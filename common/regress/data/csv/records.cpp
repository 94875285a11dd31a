#include <regress/data/csv/records.hpp>

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace regress::csv {

namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_padding(char byte, char separator) {
    return byte == ' ' || (byte == '\t' && separator != '\t');
}

// The quote that closes the one at `opening`, or npos.
std::size_t closing_quote(std::string_view text, std::size_t opening) {
    std::size_t quote = text.find('"', opening + 1);
    while (quote != npos && quote + 1 < text.size() && text[quote + 1] == '"') {
        quote = text.find('"', quote + 2);
    }
    return quote;
}

bool starts_cell(std::string_view text, std::size_t at, char separator) {
    while (at > 0 && separator != ' ' && is_padding(text[at - 1], separator)) {
        --at;
    }
    return at == 0 || separates(text[at - 1], separator) || is_line_end(text[at - 1]);
}

// The first quote after the byte `from` that must open a cell, whatever came before. It follows a
// separator, and to close a cell it would have to stand before another, or a line end.
std::size_t sure_opening(std::string_view text, std::size_t from, char separator) {
    std::size_t quote = text.find('"', from + 1);
    for (; quote != npos && quote + 1 < text.size(); quote = text.find('"', quote + 1)) {
        const char next = text[quote + 1];
        if ((text[quote - 1] == separator || is_line_end(text[quote - 1])) && next != '"' &&
            next != separator && !is_line_end(next) && !is_padding(next, separator)) {
            return quote;
        }
    }
    return npos;
}

// Just past the last line end that is in none of the quoted cells that open from `from` on, or 0.
std::size_t last_record_end(std::string_view text, std::size_t from, char separator) {
    std::vector<std::pair<std::size_t, std::size_t>> quoted;
    for (std::size_t quote = text.find('"', from); quote != npos;) {
        if (starts_cell(text, quote, separator)) {
            quoted.emplace_back(quote, std::min(closing_quote(text, quote), text.size()));
            quote = quoted.back().second;
        }
        quote = text.find('"', quote + 1);
    }
    std::size_t last = text.find_last_of("\r\n");
    for (auto cell = quoted.rbegin(); cell != quoted.rend() && last < cell->second; ++cell) {
        if (cell->first < last) {
            last = text.find_last_of("\r\n", cell->first);
        }
    }
    return last == npos ? 0 : last + 1;
}

} // namespace

std::string Cell::label() const {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); i += quoted && text[i] == '"' ? 2U : 1U) {
        plain += text[i];
    }
    return tidy(plain);
}

void Scanner::skip_padding() {
    while (at != end && is_padding(*at, separator)) {
        ++at;
    }
}

Cell Scanner::cell() {
    skip_padding();
    const char* const start = at;
    if (at == end || *at != '"') {
        at = std::find_if(at, end, [this](const char& byte) { return ends_cell(&byte); });
        return {trimmed(between(start, at)), false};
    }
    const std::size_t closing = closing_quote(between(start, end), 0);
    if (closing != npos) {
        at += closing + 1;
    }
    if (separator != ' ') {
        skip_padding();
    }
    if (closing == npos || !ends_cell(at)) {
        fault = closing == npos ? "a quote opens a cell, and nothing closes it"
                                : "a quoted cell goes on after its closing quote; write each "
                                  "quote inside such a cell twice";
        at = end;
        return {};
    }
    const std::string_view inside(start + 1, closing - 1);
    if (std::any_of(inside.begin(), inside.end(), is_line_end)) {
        line += count_lines(inside);
    }
    return {trimmed(inside), true};
}

bool Scanner::record(std::vector<Cell>& cells) {
    cells.clear();
    do {
        cells.push_back(cell());
    } while (next_cell());
    return std::any_of(cells.begin(), cells.end(),
                       [](const Cell& c) { return !c.text.empty(); });
}

std::string_view first_line_in(std::string_view text) {
    return text.substr(0, text.find_first_of("\r\n"));
}

std::size_t count_lines(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = text.find('\n'); at != npos; at = text.find('\n', at + 1)) {
        ++count;
    }
    for (std::size_t at = text.find('\r'); at != npos; at = text.find('\r', at + 1)) {
        count += text.substr(at + 1, 1) == "\n" ? 0U : 1U;
    }
    return count;
}

std::string_view whole_records(std::string_view text, char separator) {
    if (!text.empty() && text.back() == '\r') {
        text.remove_suffix(1); // Its LF may be still to come.
    }
    // Most cells of some files are quoted, and following them all would be slow. So look
    // back only as far as it takes.
    for (std::size_t back = 16; back <= text.size() / 16; back *= 4) {
        const std::size_t late = sure_opening(text, text.size() - back, separator);
        if (const std::size_t end = last_record_end(text, late, separator); end > late) {
            return text.substr(0, end);
        }
    }
    return text.substr(0, last_record_end(text, 0, separator));
}

void fail(std::string_view source, std::size_t line, std::string_view problem) {
    throw Error(fmt::format("{}, line {}: {}", source, line, problem));
}

void fail_too_long(std::string_view source, std::size_t line) {
    fail(source, line,
         fmt::format("this row is longer than the limit of {} MiB, or a quote in it is never "
                     "closed",
                     max_record_bytes >> 20));
}

void require_utf8(std::string_view text, std::string_view source, std::size_t first_line) {
    if (const std::size_t at = first_bad_byte(text); at != npos) {
        fail(
            source, first_line + count_lines(text.substr(0, at)),
            fmt::format("the byte 0x{:02X} is not UTF-8 text. Save the table as \"CSV UTF-8\", "
                        "or name its encoding, as in --encoding windows-1252, utf-16, "
                        "gbk or big5",
                        static_cast<unsigned char>(text[at])));
    }
}

} // namespace regress::csv
