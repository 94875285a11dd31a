// How a run's values are written on a page.
#pragma once

#include <string>

namespace weave {

// Where a number stands.
enum class Setting { text, tex, code };

// Formats `value` by a fmt spec, or by default if that is empty, and typesets it for its setting.
// Throws fmt::format_error for a spec that does not suit a double.
std::string typeset(double value, const std::string& spec, Setting setting);

} // namespace weave
