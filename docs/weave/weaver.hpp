// Turns literate source into a page.
#pragma once

#include "page.hpp"

namespace weave {

// Adds Markdown, with its headings, directives and fences of C++.
void weave_prose(Page& page, const Passage& prose);

// Adds listings and prose. A directive that opens a part must reach its @end within these blocks.
void weave_blocks(Page& page, const std::vector<Block>& blocks);

// The page that a file describes, starting with its `@page ID Title`.
Page weave_page(const BuildContext& context, const fs::path& file);

} // namespace weave
