// Markdown with formulas, values and links between pages, as HTML.
#pragma once

#include "page.hpp"

namespace weave {

// Where a number stands.
enum class Setting { text, tex, code };

// numbers.cpp: formats `value` by a fmt spec, or by default if that is empty, and typesets it for
// its setting. Throws fmt::format_error for a spec that does not suit a double.
std::string typeset(double value, Text spec, Setting setting);

// A line that a program printed, with a true minus and a power of ten in each of its numbers.
std::string typeset_numbers_in(Text text);

// The text with each {{key}} replaced by its value.
std::string fill_values(Page& page, const Passage& passage, Setting setting);

// Paragraphs, lists, quotations and tables.
std::string block_html(Page& page, const Passage& markdown);

// One message, such as a heading or a caption. `kind` tells its translator which.
std::string inline_html(Page& page, const Passage& markdown, Text kind);

// What a translation must keep of a message, and how often: values, formulas, code, link targets.
using Fixtures = std::map<std::string, int>;
Fixtures fixtures_of(const Passage& message);

// A table whose cells are HTML. Columns of numbers are aligned on the right.
std::string table_html(const Rows& rows);

// If a line starts at `at` and opens a fence, the end of the line that closes it. Otherwise `at`.
std::size_t fence_end(const Passage& markdown, std::size_t at);

} // namespace weave
