// Small operations on strings, and on the regular HTML that md4c and Doxygen write.
#pragma once

#include <regress/presentation/html.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace weave {

using regress::escape_html;

constexpr std::size_t none = std::string_view::npos;

// What Doxygen puts around a listing, and what we put around a page's body.
constexpr const char* listing_open = "<div class=\"fragment\">";
constexpr const char* listing_close = "</div><!-- fragment -->";
constexpr const char* body_open = "<!--body-->";
constexpr const char* body_close = "<!--/body-->";

bool starts_with(std::string_view text, std::string_view prefix);
bool contains(std::string_view text, std::string_view part);
bool is_word_character(char c);
bool is_ascii(char c);
std::string trim(std::string_view text);
std::string one_line(std::string_view text); // With single spaces.
std::vector<std::string> split(std::string_view text, char separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// What stands between the first `open` and the next `close`, or nothing.
std::string between(std::string_view text, std::string_view open, std::string_view close);

// Replaces each stretch from `open` to `close`, both included, by what `change` makes of its
// inside.
std::string rewrite(std::string_view text, std::string_view open, std::string_view close,
                    const std::function<std::string(const std::string&)>& change);

// The same, but `open` and `close` stay.
std::string rewrite_inside(std::string_view text, const std::string& open,
                           const std::string& close,
                           const std::function<std::string(const std::string&)>& change);

// How many stretches there are from `open` to `close`.
int count(std::string_view text, std::string_view open, std::string_view close);

// Removes each stretch from `open` to `close`, both included.
std::string without(std::string_view text, std::string_view open, std::string_view close);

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
