/// @file
/// What the cells of a column show: numbers or labels, and how the numbers are written.
/// Nothing here depends on the order of the cells.
#pragma once

#include <regress/data/csv/layout.hpp>

#include <map>
#include <unordered_set>

namespace regress::csv {

/// The cells of one column, summed up in bounded memory.
class Evidence {
public:
    /// Counts a cell.
    void add(std::string_view cell);

    /// Whether every cell so far is missing.
    [[nodiscard]] bool empty() const { return present_ == 0; }

    /// Whether it has shown so many fractions, and no word, that more are hardly worth a look.
    [[nodiscard]] bool settled() const { return words_.empty() && points_ + commas_ >= 100; }

    /// Whether later cells could change the verdict without the Reader refusing any of them.
    [[nodiscard]] bool in_doubt(char separator) const;

    /// Labels if there are more distinct words than numbers, however often it says "unknown".
    /// But cells that all have one unit are numbers, however unusual it is.
    [[nodiscard]] Kind kind() const;

    /// Whether its labels are too rarely repeated to be categories.
    [[nodiscard]] bool is_identifier() const;

    /// The decimal mark on which a file's columns of numbers agree, or NUL.
    static char common_mark(const std::vector<Evidence>& columns);

    /// The column's own numbers decide; failing that, the mark of the `others`; failing that,
    /// the separator.
    [[nodiscard]] Notation notation(char others, char separator) const;

    /// The same for a column that an earlier table wrote in the notation `trained`.
    [[nodiscard]] Notation notation(char others, char separator, const Notation& trained) const;

    /// A cell like `52.520` whose mark this notation takes for thousands, or an empty string.
    [[nodiscard]] std::string taken_as_thousands(const Notation& notation) const;

private:
    std::size_t present_ = 0;
    std::size_t amounts_ = 0;
    std::unordered_set<std::string> words_; // These two stop growing past max_levels.
    std::unordered_set<std::string> numerals_;
    std::map<std::string, std::size_t> units_; // How many amounts have each.

    std::size_t points_ = 0;     // Cells that make sense only with a decimal point.
    std::size_t commas_ = 0;     // The same for a decimal comma.
    bool whole_ = false;         // A cell like 987.
    bool grouped_ = false;       // A cell like 1,234.5 or 1.234.567.
    std::string open_point_;     // A cell like 1.234.
    std::string open_comma_;     // A cell like 1,234.
    bool grouped_money_ = false; // A cell like $1,234, with its currency in front.

    std::size_t dates_ = 0;
    std::size_t days_first_ = 0;   // Dates like 13/01/2026.
    std::size_t months_first_ = 0; // Dates like 01/13/2026.
};

} // namespace regress::csv
