// Source text that knows where it was written.
#pragma once

#include "text.hpp"

#include <filesystem>

namespace weave {

namespace fs = std::filesystem;

struct Passage {
    std::string text;
    std::string file;
    std::size_t line = 1; // On which it starts.

    [[nodiscard]] std::string place() const { return file + ":" + std::to_string(line); }

    // Other text in the same place.
    [[nodiscard]] Passage with(const std::string& other) const { return {other, file, line}; }

    // The bytes from `from` to just before `to`.
    [[nodiscard]] Passage part(std::size_t from, std::size_t to = none) const;

    // Where the line that holds the byte `at` ends.
    [[nodiscard]] std::size_t line_end(std::size_t at) const;

    // Throws an Error that starts with file:line.
    [[noreturn]] void fail(const std::string& message) const;
};

// A text file, without a byte order mark, carriage returns or trailing spaces.
Passage read_text(const fs::path& file);

// A literate file is code and prose in turn. Either may be empty.
struct Block {
    Passage code;
    Passage prose;
};

// A .md file is all prose. In any other, prose stands between `/**` and `*/`, each alone on its
// line.
std::vector<Block> read_blocks(const fs::path& file);

} // namespace weave
