// How a run's values are written on a page.
#pragma once

#include <string>

namespace weave {

// Where a number stands.
enum class Setting { text, tex, code };

// Formats `value` by a fmt spec, or by default if that is empty, and typesets it for its setting.
// Throws fmt::format_error for a spec that does not suit a double.
std::string typeset(double value, const std::string& spec, Setting setting);

// A line that a program printed, with a true minus and a power of ten in each of its numbers.
std::string typeset_numbers_in(const std::string& text);

} // namespace weave
