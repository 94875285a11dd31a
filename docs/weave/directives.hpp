// The directives that put something from a run or a source file on the page. Each is given what
// follows its name: for a figure or a slider, that includes the Alt: and Caption: below.
#pragma once

#include "page.hpp"

namespace weave {

void add_figure(Page& page, const Passage& figure);
void add_slider(Page& page, const Passage& slider);
void add_table(Page& page, const Passage& name);
void add_output(Page& page, const Passage& section);
void add_definitions(Page& page, const Passage& path_and_names);
void add_file(Page& page, const Passage& path);
void add_run(Page& page, const Passage& command);
void add_failing_run(Page& page, const Passage& command);

// exercises.cpp: each exercise of the chapter, with its hints and solution folded below it.
void add_exercises(Page& page, const Passage& directive);

} // namespace weave
