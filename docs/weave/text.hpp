// Small operations on strings, and on the regular HTML and XML that md4c and Doxygen write. Those
// that pass over whole pages are not Boost's, which are slow unless fully optimised.
#pragma once

#include <regress/presentation/html.hpp>

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include <functional>
#include <string>
#include <vector>

namespace weave {

using boost::join, boost::starts_with, boost::trim_copy, regress::escape_html;

using Text = const std::string&; // For parameters. A string_view would be slower here too.
using Texts = std::vector<std::string>;
using Rows = std::vector<Texts>;
using Change = std::function<std::string(const std::string&)>;

constexpr std::size_t none = std::string::npos;

inline bool contains(Text text, Text part) {
    return text.find(part) != none;
}

inline bool ends_with(Text text, Text end) {
    return text.size() >= end.size() && text.find(end, text.size() - end.size()) != none;
}

inline bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

inline bool is_word_character(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

inline std::string without_blank_ends(Text lines) {
    return boost::trim_copy_if(lines, [](char c) { return c == '\n'; });
}

// What stands before the first `mark`, or the whole text.
inline std::string before(Text text, Text mark) {
    return text.substr(0, text.find(mark));
}

// What stands between the first `open` and the next `close`, or nothing.
inline std::string between(Text text, Text open, Text close) {
    const std::size_t start = text.find(open);
    const std::size_t from = start == none ? text.size() : start + open.size();
    return text.substr(from, text.find(close, from) - from);
}

inline Texts split(Text text, Text separator) {
    Texts parts;
    for (std::size_t at = 0; at < text.size(); at += parts.back().size() + separator.size()) {
        parts.push_back(text.substr(at, text.find(separator, at) - at));
    }
    return parts;
}

// Replaces each stretch from `open` to `close`, both included, by a `change` of its inside.
inline std::string rewrite(Text text, Text open, Text close, const Change& change) {
    std::string result;
    std::size_t at = 0;
    for (std::size_t start = 0, end = 0;
         (start = text.find(open, at)) != none &&
         (end = text.find(close, start + open.size())) != none;) {
        result.append(text, at, start - at) += change({&text[start + open.size()], &text[end]});
        at = end + close.size();
    }
    return result.append(text, at);
}

// The same, but `open` and `close` stay.
inline std::string rewrite_inside(Text text, Text open, Text close, const Change& change) {
    return rewrite(text, open, close,
                   [&](const auto& one) { return open + change(one) + close; });
}

inline std::string without(Text text, Text open, Text close) {
    return rewrite(text, open, close, [](const std::string&) { return ""; });
}

inline std::string replace_all(Text text, Text from, Text to) {
    std::string result;
    std::size_t at = 0;
    for (std::size_t found = 0; (found = text.find(from, at)) != none;
         at = found + from.size()) {
        result.append(text, at, found - at) += to;
    }
    return result.append(text, at);
}

// The text with single spaces for its spaces and line breaks.
inline std::string one_line(Text text) {
    const std::string line = replace_all(replace_all(trim_copy(text), "\n", " "), "  ", " ");
    return contains(line, "  ") ? one_line(line) : line;
}

// The inside of each stretch from `open` to `close`.
inline Texts stretches(Text text, Text open, Text close) {
    Texts insides;
    rewrite(text, open, close, [&](Text one) { return insides.emplace_back(one); });
    return insides;
}

// The words of a heading in lower case, joined by hyphens.
inline std::string slug(Text heading) {
    std::string words;
    for (const char c : replace_all(heading, "'", "")) {
        words += is_word_character(c) ? static_cast<char>(std::tolower(c)) : ' ';
    }
    return replace_all(one_line(words), " ", "-");
}

// A formula within a line, for MathJax. Its TeX is already escaped.
inline std::string formula_html(Text tex) {
    return "<span class=\"math\">\\(" + tex + "\\)</span>";
}

// HTML without its tags. Entities stay.
inline std::string strip_tags(Text html) {
    return without(html, "<", ">");
}

} // namespace weave
