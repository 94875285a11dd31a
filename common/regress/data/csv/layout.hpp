/// @file
/// What a program asks of a file, and where and how the file holds it.
#pragma once

#include <regress/data/csv/header.hpp>
#include <regress/data/csv/numbers.hpp>

#include <functional>

namespace regress::csv {

/// The most distinct labels that a column may have.
inline constexpr std::size_t max_levels = 1000;

/// What a column holds.
enum class Kind {
    number, ///< Finite numbers.
    label,  ///< Categories.
    key     ///< Any text, as a hash. It tells only which cells are alike, and has no limit.
};

/// A column that a program asks for.
struct Wanted {
    std::string name; ///< In any letter case.
    /// If not given, it is numbers unless the column holds more distinct words than numbers.
    std::optional<Kind> kind = std::nullopt;
    /// How the training table wrote this column, if this table is to be read as that one was.
    std::optional<Notation> trained = std::nullopt;
};

/// What a program asks of a file.
struct Request {
    std::vector<Wanted> columns;  ///< They must exist. One may be asked for twice.
    bool all_others = false;      ///< Also read the other columns, as `.` in a formula does.
    bool keep_incomplete = false; ///< Keep the rows with missing cells, as NaN.
};

/// A column that is read.
struct Column {
    std::string name;                 ///< As the file spells it.
    std::size_t position;             ///< Its place in the file, counted from 0.
    Kind kind;                        ///< What it holds.
    Notation notation;                ///< How it writes numbers.
    std::string taken_as_thousands{}; ///< A cell like `52.520`, if that is read as 52520.
    bool exact_labels = false;        ///< Whether `Aa` and `AA` are two labels, and no slip.
    bool keeps_gaps = false; ///< Whether a missing cell is NaN, and does not drop its row.
};

/// Everything that it takes to parse any part of a file.
struct Layout {
    Header header;                ///< The names and the separator.
    std::size_t end = 0;          ///< The byte where the rows end.
    std::string footnote{};       ///< The first line of what is skipped from there on.
    bool keep_incomplete = false; ///< As requested.
    bool provisional = false; ///< Whether the columns were judged from only some of the rows.
    std::size_t width = 0;    ///< How many cells each row has.
    std::vector<Column> columns{}; ///< Those asked for, in that order; then the others.
    /// For each column that Request::all_others passed over, a phrase that names it and says why.
    std::vector<std::string> left_out{};
};

/// Gives the layout its width and its columns. It leaves mistakes in the rows to the Reader.
void judge_columns(Input& input, const Request& request, Layout& layout);

/// Learns the layout, and calls `read`, which may start a Reader on `input`. A long table is judged
/// from its top. Should `read` then throw Error, it is judged from every row and `read` is called
/// once more, so that the order of the rows does not matter.
void with_layout(Input& input, const Request& request,
                 const std::function<void(const Layout&)>& read);

/// The same after read_header().
void with_layout(Input& input, const Header& header, const Request& request,
                 const std::function<void(const Layout&)>& read);

} // namespace regress::csv
