// A literate source file, cut into prose and code.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace weave {

// Where something was written.
struct Place {
    std::string file;
    int line = 1;

    [[nodiscard]] std::string text() const { return file + ":" + std::to_string(line); }

    // Throws an Error that starts with file:line.
    [[noreturn]] void fail(const std::string& message) const;
};

// Consecutive lines of one kind.
struct Block {
    enum class Kind { prose, code };
    Kind kind;
    Place place; // Of the first line.
    std::vector<std::string> lines;
};

// The lines of a text file, without a byte order mark, carriage returns or trailing spaces.
std::vector<std::string> read_lines(const std::filesystem::path& file);

// A .md file is one block of prose. In any other, prose stands between `/**` and `*/`, each alone
// on its line.
std::vector<Block> read_blocks(const std::filesystem::path& file);

// The top-level definitions called `name`, each with the comment above it; empty if there is none.
std::string find_definitions(const std::vector<std::string>& lines, const std::string& name);

} // namespace weave
