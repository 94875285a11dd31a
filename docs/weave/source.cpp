#include "source.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <catalogue.hpp>

#include <algorithm>
#include <utility>

namespace weave {

Passage Passage::part(std::size_t from, std::size_t to) const {
    const std::string_view above = std::string_view(text).substr(0, from);
    const auto lines = static_cast<std::size_t>(std::count(above.begin(), above.end(), '\n'));
    return {text.substr(above.size(), to - from), file, line + lines};
}

std::size_t Passage::line_end(std::size_t at) const {
    return std::min(text.find('\n', at), text.size());
}

void Passage::fail(const std::string& message) const {
    throw regress::Error(place() + ": " + message);
}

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
