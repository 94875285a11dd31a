// Cuts Markdown into the messages that are translated.
#pragma once

#include <string>
#include <vector>

namespace weave {

struct Extent {
    std::size_t from;
    std::size_t to;
    const char* kind;
};

// The paragraphs, list items and table cells that have words. An outline is Markdown whose code,
// formulas, values and link targets are blotted out, byte for byte.
std::vector<Extent> messages_in(const std::string& outline);

} // namespace weave
