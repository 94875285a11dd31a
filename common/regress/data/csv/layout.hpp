/// @file
/// What a program asks of a file, and where and how the file holds it.
#pragma once

#include <regress/data/csv/header.hpp>
#include <regress/data/csv/numbers.hpp>

namespace regress::csv {

/// The most distinct labels that a column may have.
inline constexpr std::size_t max_levels = 1000;

/// What a column holds.
enum class Kind {
    number, ///< Finite numbers.
    label   ///< Categories.
};

/// A column that a program asks for.
struct Wanted {
    std::string name; ///< In any letter case.
    /// If not given, it is numbers unless the first rows hold more distinct words than numbers.
    std::optional<Kind> kind = std::nullopt;
};

/// What a program asks of a file.
struct Request {
    std::vector<Wanted> columns; ///< They must exist. One may be asked for twice.
    bool all_others = false;     ///< Also read the other columns, as `.` in a formula does…
    std::vector<std::string> except = {}; ///< …but not these, which must exist too.
    bool keep_incomplete = false;         ///< Keep the rows with missing cells, as NaN.
};

/// A column that is read.
struct Column {
    std::string name;     ///< As the file spells it.
    std::size_t position; ///< Its place in the file, counted from 0.
    Kind kind;            ///< What it holds.
    Notation notation;    ///< How it writes numbers.
};

/// Everything that it takes to parse any part of a file.
struct Layout {
    Header header;                ///< The names and the separator.
    std::size_t width = 0;        ///< How many cells each row has.
    bool keep_incomplete = false; ///< As requested.
    std::vector<Column> columns;  ///< Those asked for, in that order; then the others.
    /// For each column that Request::all_others passed over, a phrase that names it and says why.
    std::vector<std::string> left_out;
};

/// Consumes the header, and learns kinds and notations from the MiB of rows that follows it.
Layout read_layout(Input& input, const Request& request);

/// The same after read_header(), given what that `found`.
Layout read_layout(Input& input, Header found, const Request& request);

} // namespace regress::csv
