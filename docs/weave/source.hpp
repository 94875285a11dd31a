// Source text that knows where it was written.
#pragma once

#include "pattern.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace weave {

namespace fs = std::filesystem;

struct Passage {
    std::string text;
    std::string file;
    std::size_t line = 1; // On which it starts.

    [[nodiscard]] std::string place() const { return file + ":" + std::to_string(line); }

    // Other text in the same place.
    [[nodiscard]] Passage with(Text other) const { return {other, file, line}; }

    // The bytes from `from` to just before `to`.
    [[nodiscard]] Passage part(std::size_t from, std::size_t to = none) const {
        const auto above = std::string_view(text).substr(0, from);
        const auto lines = std::count(above.begin(), above.end(), '\n');
        return {text.substr(above.size(), to - from), file,
                line + static_cast<std::size_t>(lines)};
    }

    // Where the line that holds the byte `at` ends.
    [[nodiscard]] std::size_t line_end(std::size_t at) const {
        return std::min(text.find('\n', at), text.size());
    }

    [[noreturn]] void fail(Text message) const {
        throw regress::Error(place() + ": " + message);
    }
};

// All that a folder and its folders hold, in order. An absent folder holds nothing.
inline std::set<fs::path> files_under(const fs::path& folder) {
    std::error_code absent;
    return {fs::recursive_directory_iterator(folder, absent), {}};
}

// A text file, without a byte order mark, carriage returns or trailing spaces.
Passage read_text(const fs::path& file);

// A literate file is code and prose in turn. Either may be empty.
struct Block {
    Passage code;
    Passage prose;
};

// A .md file is all prose. In others, prose stands between `/**` and `*/`, each alone on its line.
std::vector<Block> read_blocks(const fs::path& file);

} // namespace weave
