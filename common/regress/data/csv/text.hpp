/// @file
/// Names and labels as people type them: tidied, compared, and quoted in messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// The table reader, for files with commas, semicolons, tabs or spaces between their cells.
namespace regress::csv {

/// The digits 0 to 9.
inline constexpr std::string_view decimal_digits = "0123456789";

/// Whether this byte is one of A to Z, in either case.
constexpr bool is_ascii_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Whether the text is one sign such as $, € or ₹.
bool is_currency_sign(std::string_view text);

/// The text from `first` up to `last`.
constexpr std::string_view between(const char* first, const char* last) {
    return {first, static_cast<std::size_t>(last - first)};
}

/// Removes `prefix` if the text starts with it, and returns whether it did.
bool remove_prefix(std::string_view& text, std::string_view prefix);

/// Removes the digits that the text starts with, and returns them.
std::string_view remove_digits(std::string_view& text);

/// The text without the spaces of any kind around it.
std::string_view trimmed(std::string_view text);

/// The offset of the first byte that is NUL or not UTF-8, or `npos`.
std::size_t first_bad_byte(std::string_view text);

/// UTF-8 text in its one proper spelling: accents composed, tabs and line breaks as spaces, and
/// no other control characters.
std::string tidy(std::string_view text);

/// A key that is equal for texts that differ only in letter case or in the width of letters.
std::string folded(std::string_view text);

/// A key that sorts as a dictionary does: signs, then digits, then letters, without regard to
/// case or accents.
std::string dictionary_key(std::string_view text);

/// The text for a message: tidied, in quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// For a message, as "a, b and 3 more". `total` counts the items if not all are given.
std::string listed(const std::vector<std::string>& items, std::size_t most = 12,
                   std::size_t total = 0);

/// The name that `typed` is most likely a misspelling of, or an empty string if none is near.
std::string nearest_name(std::string_view typed, const std::vector<std::string>& names);

} // namespace regress::csv
