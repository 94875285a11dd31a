/// @file
/// Cells and records. A record is one row of the table: a line, or several if a quoted cell holds
/// line breaks. A line ends in LF, CR LF or CR.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace regress::csv {

/// The most bytes that a record may have.
inline constexpr std::size_t max_record_bytes = 1 << 20;

/// Whether this byte is LF or CR.
constexpr bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/// Whether this byte stands between cells. Where spaces do, so do tabs.
constexpr bool separates(char byte, char separator) {
    return byte == separator || (byte == '\t' && separator == ' ');
}

/// A cell, without its quotes and the spaces around it. It points into the scanned text.
struct Cell {
    std::string_view text; ///< In a quoted cell, each quote inside is still doubled.
    bool quoted = false;   ///< Whether it stood in quotes.

    /// The cell as a name or a label: tidy(), with its doubled quotes undone.
    [[nodiscard]] std::string label() const;
};

/// Walks through text cell by cell. A quote is special only at the start of a cell.
/// Its position is public, so that the parser can read a number where it lies.
struct Scanner {
    const char* at;   ///< The next byte.
    const char* end;  ///< Just past the last byte.
    char separator;   ///< The byte between cells.
    std::size_t line; ///< The number of the line that holds `at`.
    /// What was wrong with the quotes, if anything. A fault ends the text.
    const char* fault = nullptr;

    /// Starts at the beginning of `text`, which is that of a record.
    Scanner(std::string_view text, char between_cells, std::size_t first_line)
        : at(text.data()), end(at + text.size()), separator(between_cells), line(first_line) {}

    /// Whether a cell would end at this byte.
    [[nodiscard]] bool ends_cell(const char* byte) const {
        return byte == end || separates(*byte, separator) || is_line_end(*byte);
    }

    /// Steps over spaces, and over tabs unless they are the separator.
    void skip_padding();

    /// Reads a cell, up to the separator or line end after it.
    Cell cell();

    /// Steps over what ends a cell. Returns whether the record has another.
    bool next_cell() {
        if (separator == ' ') {
            skip_padding();
        }
        if (at == end) {
            return false;
        }
        if (!is_line_end(*at)) {
            at += separator == ' ' ? 0 : 1;
            return true;
        }
        const char byte = *at++;
        at += byte == '\r' && at != end && *at == '\n' ? 1 : 0;
        ++line;
        return false;
    }

    /// Reads a whole record into `cells`. Returns false if none of them holds anything.
    bool record(std::vector<Cell>& cells);
};

/// The text up to its first line end.
std::string_view first_line_in(std::string_view text);

/// How many line ends the text holds.
std::size_t count_lines(std::string_view text);

/// The start of `text` up to the end of its last record that more text could not lengthen.
std::string_view whole_records(std::string_view text, char separator);

/// Throws an Error of the form "`source`, line `line`: `problem`".
[[noreturn]] void fail(std::string_view source, std::size_t line, std::string_view problem);

/// Refuses the record on this line for being longer than #max_record_bytes.
[[noreturn]] void fail_too_long(std::string_view source, std::size_t line);

/// Throws an Error that names the line and `--encoding`, unless the text is UTF-8 without NUL.
void require_utf8(std::string_view text, std::string_view source, std::size_t first_line);

} // namespace regress::csv
