// Small operations on strings, and on the regular HTML that md4c and Doxygen write. Those that
// pass over whole pages are not Boost's, which are slow in a tool that is not optimised.
#pragma once

#include <regress/presentation/html.hpp>

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <functional>
#include <regex>
#include <string>
#include <string_view>
#include <vector>

namespace weave {

using boost::join;
using boost::starts_with;
using boost::trim_copy;
using regress::escape_html;

using Texts = std::vector<std::string>;
using Rows = std::vector<Texts>;
using Change = std::function<std::string(const std::string&)>;

constexpr std::size_t none = std::string::npos;

// What Doxygen puts around a listing.
constexpr const char* listing_open = "<div class=\"fragment\">";
constexpr const char* listing_close = "</div><!-- fragment -->";

bool contains(std::string_view text, std::string_view part);
bool is_among(const std::string& word, std::string_view words); // As in " a b c ".
bool is_ascii(char c);
bool is_word_character(char c);
std::string one_line(const std::string& text); // With single spaces.
std::string without_blank_ends(const std::string& lines);
Texts split(std::string_view text, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// What stands before the first `mark`, or the whole text.
std::string before(std::string_view text, std::string_view mark);

// What stands between the first `open` and the next `close`, or nothing.
std::string between(std::string_view text, std::string_view open, std::string_view close);

// The inside of each stretch from `open` to `close`.
Texts stretches(std::string_view text, std::string_view open, std::string_view close);

// Replaces each such stretch, both ends included, by what `change` makes of its inside.
std::string rewrite(std::string_view text, std::string_view open, std::string_view close,
                    const Change& change);

// The same, but `open` and `close` stay.
std::string rewrite_inside(std::string_view text, const std::string& open,
                           const std::string& close, const Change& change);

// Removes each such stretch, both ends included.
std::string without(std::string_view text, std::string_view open, std::string_view close);

// Replaces each match. A match must be short, since std::regex recurses for each character.
std::string rewrite(const std::string& text, const std::regex& pattern,
                    const std::function<std::string(const std::smatch&)>& change);

// The match that starts at `at`, or nothing.
std::string match_at(const std::string& text, std::size_t at, const std::regex& pattern);

// The words of a heading in lower case, joined by hyphens.
std::string slug(const std::string& heading);

// "Chapter 3: Gradient descent" or "第 3 章：梯度下降". What a title lacks is empty.
struct Title {
    std::string label;  // Before the colon.
    std::string number; // Of a chapter or an appendix.
    std::string name;
};
Title split_title(const std::string& title);

// A formula within a line, for MathJax. Its TeX is already escaped.
std::string formula_html(const std::string& tex);

// HTML without its tags. Entities stay.
std::string strip_tags(std::string_view html);

} // namespace weave
