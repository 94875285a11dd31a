/// @file
/// A table that has been parsed and checked, and can now be gone through as often as needed.
#pragma once

#include "formula/design.hpp"
#include "rows/store.hpp"

#include <regress/data/csv/reader.hpp>
#include <regress/data/csv/records.hpp>
#include <regress/support/workers.hpp>

#include <deque>

namespace regress::fit {

/// The rows from one chunk of the file.
struct RowGroup {
    std::size_t first_row = 0;         ///< How many rows come before it.
    std::size_t rows = 0;              ///< How many it has.
    Store::Array<double> values{};     ///< Their values, column after column.
    Store::Array<std::size_t> lines{}; ///< The line of each in the file.
    Store::Array<char> text{};         ///< What a RowFormatter made of them, if there was one.
    csv::Chunk chunk{};                ///< Near the top of the file, their text as it was read.
};

/// Neighbouring row groups, which are one job for a thread.
struct Partition {
    std::size_t first; ///< The first row group.
    std::size_t end;   ///< The one after the last.
};

/// What `--fill` does to one column of a table.
struct Fill {
    double value = NAN; ///< What stands for a missing cell: a mean, or a label's code.
    std::vector<double> shares{}; ///< The level after the last is this mix of them all.
    std::size_t gaps = 0;         ///< The missing cells, if the training rows had some too.
    std::size_t unseen = 0;       ///< The gaps and labels of a kind that they did not have.
};

/// The columns of a file that a model reads.
struct Dataset {
    csv::Layout layout;              ///< A column for each source, from #first_source on.
    std::size_t first_source = 0;    ///< 1 if the target is not read, and otherwise 0.
    csv::Tally tally;                ///< How many rows were kept and dropped.
    std::deque<RowGroup> row_groups; ///< The rows.
    std::unique_ptr<Store> store;    ///< Their values.
    /// For each column of labels, the design's level for each stored code.
    std::vector<std::vector<std::size_t>> levels;
    std::vector<Fill> fills; ///< With `--fill`, one for each column.

    /// The values of a row group of so many rows, or a copy in `buffer` with #fills in its gaps.
    const double* filled(const double* values, std::size_t rows,
                         std::vector<double>& buffer) const;

    /// The line in the file of a row, counting the rows in use from 0.
    [[nodiscard]] std::size_t line_of(std::size_t row) const;

    /// The least and the greatest stored value in each column.
    [[nodiscard]] std::vector<std::pair<double, double>> ranges() const;

    /// Divides the row groups into partitions of at least this many rows, but for the last.
    /// They do not depend on the number of threads, and so neither does any sum.
    [[nodiscard]] std::vector<Partition> partitions(std::size_t rows = 8192) const;
};

/// What a table is read with.
struct Resources {
    Workers workers;                                 ///< The threads.
    std::size_t memory_budget = usual_memory_budget; ///< The bytes of it to keep in memory.
};

/// Training rows, and the designs that their levels complete.
struct Training {
    std::vector<DesignMatrix> designs; ///< For each formula. Each extends the last's sources.
    Dataset data;                      ///< The rows that are complete for all of them.
};

/// Reads the rows that the formulas are to be fitted to. A `group` is read last, as keys. With `fill`,
/// gaps drop a row only if they are in that or left of `~`.
Training read_training(csv::Input input, const std::vector<Formula>& formulas,
                       const Resources& resources, const std::optional<std::string>& group = {},
                       bool fill = false);

/// Copies the values of a block, whose rows have this `width`, column after column.
void transpose(const csv::Block& block, std::size_t width, std::vector<double>& by_column);

/// Calls `visit(row, cells)` for each of the chunk's `rows` records that start on these `lines`.
void for_each_record(const csv::Layout& layout, const csv::Chunk& chunk,
                     const std::size_t* lines, std::size_t rows,
                     const std::function<void(std::size_t, std::vector<csv::Cell>&)>& visit);

/// Makes the text to keep with a block's rows. Threads call it side by side.
using RowFormatter =
    std::function<std::vector<char>(const csv::Layout&, const csv::Chunk&, const csv::Block&)>;

/// Reads more rows for a design. Throws Error for a level that the training rows did not have,
/// unless they were filled.
/// Rows to test on need the target, and incomplete ones are dropped. With `format_rows` they are
/// rows to predict, which need no target and are all kept.
Dataset read_more(csv::Input input, const DesignMatrix& design, const Resources& resources,
                  const RowFormatter& format_rows = {});

} // namespace regress::fit
