/// @file
/// Finds the rows that hold sums or means of the rows above them, and so are no examples.
///
/// Ordinary numbers also add up now and then. So an agreement is measured in digits, of which
/// chance gives d about once in 10^d tries, and a label such as "Total" lowers the number needed.
#pragma once

#include <regress/data/csv/layout.hpp>

#include <limits>

namespace regress::csv {

/// Whether the cell has a word such as "Total", "Average" or "合计".
bool has_summary_word(std::string_view cell);

/// What a row's text says of it.
enum class Caption {
    none,  ///< Nothing.
    blank, ///< Its first cell is empty.
    word   ///< A cell has a summary word.
};

/// The numbers of one column, in some consecutive rows.
struct Span {
    double sum = 0;                                         ///< Their sum.
    double count = 0;                                       ///< How many there are.
    double low = std::numeric_limits<double>::infinity();   ///< The least.
    double high = -std::numeric_limits<double>::infinity(); ///< The greatest.
};

/// Follows a table row by row.
class SummaryRows {
public:
    /// Watches the columns of numbers. A table that keeps its incomplete rows is one to predict:
    /// each of its rows is a question, and none is a summary.
    explicit SummaryRows(const Layout& layout);

    /// Takes the file's next row, complete or not, with a value for each of the layout's columns.
    void add(const double* row, std::size_t line, Caption caption);

    /// Throws an Error that names the lines of the summary rows, if there are any.
    void finish(std::string_view source);

private:
    void settle(bool is_last);
    [[nodiscard]] bool adds_up(double digits_needed) const;

    std::vector<std::size_t> columns_; // Those of numbers.

    std::vector<std::vector<double>>
        recent_;           // A ring of the latest examples, and then the newest row,
    std::size_t line_ = 0; // which is judged once we know whether it is the last.
    Caption caption_ = Caption::none;
    std::size_t examples_ = 0;
    // The spans of all the examples and, if there is a summary row, of those below the latest.
    std::vector<std::vector<Span>> runs_;

    std::vector<std::size_t> found_;   // The lines of the summary rows,
    std::vector<std::size_t> certain_; // and of those that need no caption.
    std::size_t false_captions_ = 0;   // The rows that have one and do not add up.
};

} // namespace regress::csv
