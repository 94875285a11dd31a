/// @file
/// Finds the rows that hold sums or means of the rows above them, and so are no examples.
///
/// Ordinary numbers also add up now and then. So an agreement is measured in digits, of which
/// chance gives d about once in 10^d tries, and a label such as "Total" lowers the number needed.
#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace regress::csv {

struct Block;
struct Layout;

/// Whether the cell has a word such as "Total", "Average" or "合计".
bool has_summary_word(std::string_view cell);

/// What a row's text says of it.
enum class Caption {
    none,  ///< Nothing.
    blank, ///< Its first cell is empty.
    word   ///< A cell has a summary word.
};

/// What SummaryRows needs from a chunk, besides the rows that are kept.
struct SummaryClues {
    std::vector<std::pair<std::size_t, Caption>> captions; ///< By line, in order.
    std::vector<double> dropped_values;     ///< The incomplete rows, which a total includes.
    std::vector<std::size_t> dropped_lines; ///< The line of each.

    /// Takes any cell that is not a plain number, used or not, with its row's line.
    void note_cell(std::size_t line, std::size_t position, std::string_view text);

    /// Takes a row that is left out for its missing cells.
    void note_dropped(std::size_t line, const std::vector<double>& row);
};

/// Follows a table row by row, in bounded memory. Where its chunks end makes no difference.
class SummaryRows {
public:
    /// Watches the columns of numbers. A table that keeps its incomplete rows is one to predict:
    /// each of its rows is a question, and none is a summary.
    explicit SummaryRows(const Layout& layout);

    /// Takes the file's next block.
    void accept(const Block& block);

    /// Throws an Error that names the lines of the summary rows, if there are any.
    void finish() const;

private:
    // The numbers of one column, in some consecutive rows.
    struct Span {
        double sum = 0;
        double count = 0;
        double low = std::numeric_limits<double>::infinity();
        double high = -std::numeric_limits<double>::infinity();

        void add(double value);
        void add(const Span& other);
    };
    using Run = std::vector<Span>;

    // Rows that were found to be summaries.
    struct Finds {
        std::size_t count = 0;
        std::vector<std::size_t> lines; // The first few.

        void add(std::size_t line);
    };

    void settle(bool is_last);
    [[nodiscard]] bool is_summary(Caption caption) const;
    [[nodiscard]] double digits_of_agreement(const Run& run,
                                             const std::vector<double>& places) const;
    [[nodiscard]] const double* recent(std::size_t back) const;

    std::string source_;
    std::size_t width_;
    std::vector<std::size_t> columns_; // Those of numbers.

    std::vector<double> recent_; // A ring of the latest examples, and then the newest row,
    std::size_t line_ = 0;       // which is judged once we know whether it is the last.
    Caption caption_ = Caption::none;
    std::size_t examples_ = 0;
    Run earlier_; // The examples above the latest summary row,
    Run block_;   // and those below it.

    Finds found_;
    Finds certain_;                  // Those that need no caption.
    std::size_t false_captions_ = 0; // The rows that have one and do not add up.
};

} // namespace regress::csv
