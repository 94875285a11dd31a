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

// directives.cpp: what puts something from a run or a source file on the page. Each is given what
// follows its name: for a figure or a slider, that includes the Alt: and Caption: below.
using Directives = std::map<std::string, void (*)(Page&, const Passage&)>;
extern const Directives insertions;

// exercises.cpp: each exercise of the chapter, with its hints and solution folded below it.
void add_exercises(Page& page, const Passage& directive);

} // namespace weave
