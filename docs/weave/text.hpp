// Small operations on strings, and on the regular HTML that md4c and Doxygen write.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace weave {

constexpr std::size_t none = std::string_view::npos;

bool starts_with(std::string_view text, std::string_view prefix);
bool contains(std::string_view text, std::string_view part);
bool is_word_character(char c);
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

// Removes each stretch from `open` to `close`, both included.
std::string without(std::string_view text, std::string_view open, std::string_view close);

// Text as it is written in HTML, between tags or in an attribute.
std::string escape(std::string_view text);

// A formula within a line, for MathJax. Its TeX is already escaped.
std::string formula_html(const std::string& tex);

// HTML without its tags. Entities stay.
std::string strip_tags(std::string_view html);

} // namespace weave
