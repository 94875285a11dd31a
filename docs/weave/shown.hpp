// The words on a finished page that are not its prose: comments in listings, words in formulas, and
// what the chapters print in outputs, tables, readouts and figures. They are translated where they
// are shown, so no chapter marks them.
#pragma once

#include "translation.hpp"

namespace weave {

// Around a table or an output that a chapter has printed. Other tables are prose.
constexpr const char* printed_open = "<!--printed-->";
constexpr const char* printed_close = "<!--/printed-->";

// The HTML of the page `id` with those words in Chinese. The figures that change are written to
// figures/zh/ID/ in the book.
std::string with_shown_translated(Text html, Text id, const Catalogue& catalogue,
                                  const fs::path& book);

// Those words on a page of a finished book, or else the strings in a template that xgettext has
// made. Their numbers are {{a}}, {{b}} and so on.
std::vector<Message> shown_messages(const fs::path& file);

// glossary.cpp: the glossary's page with each entry headed by its simplified Chinese name, in the
// order of their pinyin. A name that has none comes last.
std::string sorted_by_pinyin(Text html, const Change& pinyin_of);

} // namespace weave
