/// @file
/// Finding the header. The names that a program asks for tell its line and the separator.
#pragma once

#include <regress/data/csv/input.hpp>

#include <vector>

namespace regress::csv {

/// The most columns that a file may have.
inline constexpr std::size_t max_columns = 5000;

/// The header must be among this many lines at the top, not counting empty ones.
inline constexpr std::size_t max_header_line = 50;

/// The row of column names.
struct Header {
    std::string source;             ///< What messages call the file.
    std::vector<std::string> names; ///< One for each column; it may be empty.
    char separator = ','; ///< A comma, a semicolon, a tab, or a space for any run of blanks.
    std::size_t line = 1; ///< The line where it starts, counted from 1.
    std::size_t next_line = 2; ///< The line after it, where the rows start.
    std::size_t end = 0;       ///< The byte where they start.
    bool is_in_file = true;    ///< If not, they are V1, V2…, and #line is the first row's.
    std::string title{};       ///< The first line of what is skipped above it.

    /// Which column has this name, in any letter case unless one has it exactly.
    /// Throws Error if several have it, or none; then it suggests a name.
    [[nodiscard]] std::size_t position_of(const std::string& name) const;
};

/// Finds the row that has most of the `wanted` names. If no row has any, and the table
/// starts with numbers, it has no header.
Header read_header(Input& input, const std::vector<std::string>& wanted);

} // namespace regress::csv
