/// @file
/// The one table reader. read_table() takes a whole file; a Reader streams one of any size.
#pragma once

#include <regress/data/csv/parser.hpp>

#include <unordered_map>

namespace regress::csv {

/// A size of chunk that stays in the processor's cache, with its block.
inline constexpr std::size_t usual_chunk_size = 1 << 18;

/// What a Reader has met so far.
struct Tally {
    std::size_t rows = 0;             ///< The rows kept.
    std::size_t dropped = 0;          ///< The rows left out for missing cells.
    std::vector<std::size_t> missing; ///< For each column, its missing cells.
};

/// Streams a file in bounded memory. On one thread:
///
///     while (reader.next(chunk)) {
///         parse(reader.layout(), chunk, block);
///         reader.accept(block);
///     }
///     reader.finish();
///
/// Threads may share a reader, each with a chunk and a block of its own. One may be in next() while
/// another is in accept() and any number are in parse(). Blocks are accepted in the file's order.
class Reader {
public:
    /// Starts on the rows, with what with_layout() found. The input must outlive the reader.
    Reader(Input& input, Layout layout);

    /// The columns, and how to parse them.
    [[nodiscard]] const Layout& layout() const { return layout_; }

    /// Takes the next whole records, about `size` bytes of them, which must be no more than
    /// #max_record_bytes. Returns false at the end.
    bool next(Chunk& chunk, std::size_t size = usual_chunk_size);

    /// Counts a parsed block's rows, and renumbers its labels as indices into levels().
    /// Throws Error for a label that is a respelling of another, or one too many.
    void accept(Block& block);

    /// Throws Error if no row was kept, or if a row holds sums or means of others.
    void finish();

    /// The labels of a column in the rows kept so far, in order of first appearance.
    [[nodiscard]] const std::vector<std::string>& levels(std::size_t column) const {
        return levels_.at(column).labels;
    }

    /// The line on which one of those labels first appears.
    [[nodiscard]] std::size_t first_line_of(std::size_t column, std::size_t level) const {
        return levels_.at(column).first_lines.at(level);
    }

    /// The counts so far.
    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    struct Levels {
        std::vector<std::string> labels;
        std::vector<std::size_t> first_lines;
        std::unordered_map<std::string, std::size_t> by_key; // Respellings have one key.
    };
    void renumber_labels(Block& block, std::size_t column);
    std::size_t level_of(std::size_t column, const std::string& label, std::size_t line);

    Input& input_;
    Layout layout_;
    std::size_t offset_; // Where the next chunk starts.
    std::size_t line_;

    std::vector<Levels> levels_;
    Tally tally_;
    SummaryRows summary_rows_;
};

/// A whole file in memory.
struct Table {
    Layout layout;                                ///< Its columns.
    Tally tally;                                  ///< How many rows were kept and dropped.
    std::vector<std::vector<double>> values;      ///< For each column, a value for each row.
    std::vector<std::vector<std::string>> levels; ///< For each column, its indices' labels.
    std::vector<std::size_t> lines;               ///< For each row, its line in the file.
};

/// Reads a whole file, `chunk_size` bytes at a time.
Table read_table(Input input, const Request& request,
                 std::size_t chunk_size = usual_chunk_size);

} // namespace regress::csv
