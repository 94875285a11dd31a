/// @file
/// From a chunk of text to a block of numbers. This is where a large file's time goes.
#pragma once

#include <regress/data/csv/layout.hpp>
#include <regress/data/csv/summary_rows.hpp>

namespace regress::csv {

/// Whole records, as text.
struct Chunk {
    std::string text;           ///< It ends where a record does.
    std::size_t first_line = 0; ///< The line of the file on which it starts.
};

/// A row of a chunk, whether it is kept or not.
struct RowNote {
    std::size_t line; ///< Its line in the file.
    Caption caption;  ///< What its text says of it.
    bool is_kept;     ///< Whether it is in Block::values, or else in Block::dropped.
};

/// The rows of one chunk. Reusing a block reuses its memory.
struct Block {
    /// Row after row, a value for each of Layout::columns. A missing cell is NaN. A label is an
    /// index into #labels, until Reader::accept() makes it one into Reader::levels().
    std::vector<double> values;
    std::vector<std::size_t> lines;               ///< For each row, its line in the file.
    std::vector<std::vector<std::string>> labels; ///< For each column, the chunk's labels.
    std::vector<std::size_t> missing;             ///< For each column, its missing cells.
    std::vector<double>
        dropped; ///< The rows left out for missing cells, which a total includes.
    std::vector<RowNote> notes; ///< One for each row of either sort, in the file's order.

    /// The number of rows.
    [[nodiscard]] std::size_t size() const { return lines.size(); }
};

/// Fills `block` from `chunk`. It changes nothing else, so threads may parse side by side.
/// Throws an Error with the line and column of the chunk's first mistake.
void parse(const Layout& layout, const Chunk& chunk, Block& block);

/// Throws an Error of the form "FILE, line 7, column "cp": `problem`".
[[noreturn]] void fail(const Layout& layout, std::size_t line, const Column& column,
                       std::string_view problem);

} // namespace regress::csv
