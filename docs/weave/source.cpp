#include "source.hpp"

#include <catalogue.hpp>

#include <utility>

namespace weave {

Passage read_text(const fs::path& file) {
    const std::string text = join(exercises::lines_of(regress::read_file(file)), "\n") + "\n";
    return {text.substr(starts_with(text, "\uFEFF") ? 3 : 0), file};
}

std::vector<Block> read_blocks(const fs::path& file) {
    const Passage whole = read_text(file);
    Passage next = whole.with(""); // Empty, and on the next line.
    if (file.extension() == ".md") {
        return {{next, whole}};
    }
    std::vector<Block> blocks{{next, next}};
    bool in_prose = false;
    for (const std::string& line : split(whole.text, "\n")) {
        ++next.line;
        if (line != (in_prose ? "*/" : "/**")) {
            (in_prose ? blocks.back().prose : blocks.back().code).text += line + "\n";
        } else if (std::exchange(in_prose, !in_prose)) {
            blocks.push_back({next, next});
        } else {
            blocks.back().prose = next;
        }
    }
    if (in_prose) {
        blocks.back().prose.fail("this prose is never closed by */ alone on a line");
    }
    return blocks;
}

} // namespace weave
