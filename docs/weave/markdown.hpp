// Markdown with formulas, values and links between pages, as HTML.
#pragma once

#include "numbers.hpp"
#include "page.hpp"

namespace weave {

// `text` with each {{key}} replaced by its value. `place` is that of its first line.
std::string fill_values(Page& page, const std::string& text, Setting setting,
                        const Place& place);

// Paragraphs, lists, quotations and tables.
std::string block_html(Page& page, const std::string& markdown, const Place& place);

// One message, such as a heading or a caption. `kind` tells its translator which.
std::string inline_html(Page& page, const std::string& markdown, const std::string& kind,
                        const Place& place);

// What a translation must keep of a message: its values, formulas, code and link targets.
std::multiset<std::string> fixtures_of(const std::string& message, const Place& place);

// A table whose cells are HTML. Columns of numbers are aligned on the right.
std::string table_html(const Rows& rows);

// The run of backticks or tildes with which a line opens or closes a fence, or nothing.
std::string fence_of(const std::string& line);

} // namespace weave
