/// @file
/// Finds the rows that hold sums or means of other rows, and so are no examples. Ordinary numbers
/// also add up now and then, so such a row must say what it is, or be the last and agree exactly.
#pragma once

#include <regress/data/csv/layout.hpp>

#include <array>

namespace regress::csv {

/// What marks a row: an empty first cell, or a word like "Average" or "Total". The greatest counts.
enum class Caption { none, blank, average, total };

/// What the words of a cell say.
Caption caption_in(std::string_view cell);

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
    // Of each column, from the top down to some row: the sum of its numbers, and their count.
    using Sums = std::vector<std::pair<double, double>>;
    struct Row {
        std::vector<double> numbers;
        std::size_t line = 0; // 0 if there is no such row.
        Caption caption = Caption::none;
    };
    struct Captioned {                  // The rows that have one Caption.
        std::vector<std::size_t> found; // The lines of the summaries.
        std::size_t others = 0;
        Row waiting; // The latest of the others, which may yet sum up the rows below it.
        Sums start;  // Down to the latest of either sort.
    };
    struct Agreement { // How many of a row's numbers are what.
        int numbers = 0;
        int sums = 0;
        int means = 0;
        int exact_sums = 0; // Beyond their column's range, since small numbers often cancel.
        int giants = 0;     // Over twice the size of any other, and over half their sum.

        [[nodiscard]] bool
        suffices() const { // Most must agree, or half if they are large sums.
            return 2 * (sums + means) > numbers ||
                   (2 * sums >= numbers && exact_sums + giants > 0);
        }
    };
    [[nodiscard]] Agreement agreement(const Row& row, const Sums& start) const;
    [[nodiscard]] bool sums_up_above(const Captioned& alike, bool is_last) const;
    void look_below(Captioned& rows) const;
    void settle(bool is_last);

    std::vector<std::size_t> columns_; // Those of numbers.
    Row newest_;                       // It is judged once we know whether it is the last.
    std::size_t examples_ = 0;
    std::vector<Sums> sums_;                        // A ring, for the latest examples.
    std::vector<std::pair<double, double>> ranges_; // Of the rows with no caption.
    std::array<Captioned, 4> by_caption_;
};

} // namespace regress::csv
