/// @file
/// Putting text into a web page.
#pragma once

#include <string>
#include <string_view>

namespace regress {

/// The text with `&`, `<`, `>` and `"` written as entities. It stays text between tags, and in an
/// attribute that has double quotes.
std::string escape_html(std::string_view text);

} // namespace regress
