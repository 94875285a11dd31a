// Turns literate source into a page, line by line.
#pragma once

#include "page.hpp"

namespace weave {

// Adds prose, directives and listings to the page. A directive that opens a part must reach
// its @end within these blocks.
void weave_blocks(Page& page, const std::vector<Block>& blocks);

// The page that a file describes, starting with its `@page ID Title`.
Page weave_page(const BuildContext& context, const std::filesystem::path& file);

} // namespace weave
