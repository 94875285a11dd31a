// The `@exercises` directive.
#pragma once

#include "page.hpp"

namespace weave {

// Adds each exercise of the chapter in `folder`: its task and starter, and folded below them its
// hints and solution.
void add_exercises(Page& page, const std::filesystem::path& folder);

} // namespace weave
