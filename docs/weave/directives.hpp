// The directives that put something from a run or a source file on the page.
#pragma once

#include "page.hpp"

namespace weave {

// Text with the place where it starts.
struct Passage {
    std::string text;
    Place place;
};

// `@figure NAME` or `@slider NAME`, with its fields.
struct Illustration {
    Passage name;
    Passage alt;
    Passage caption;
};

void add_figure(Page& page, const Illustration& figure);
void add_slider(Page& page, const Illustration& slider);
void add_table(Page& page, const Passage& name);
void add_output(Page& page, const Passage& section);
void add_definitions(Page& page, const Passage& path_and_names);
void add_file(Page& page, const Passage& path);
void add_run(Page& page, const Passage& command);
void add_failing_run(Page& page, const Passage& command);

} // namespace weave
