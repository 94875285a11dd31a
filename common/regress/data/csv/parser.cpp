#include <regress/data/csv/parser.hpp>

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fast_float/fast_float.h>
#include <fmt/core.h>
#include <strings.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace regress::csv {

namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

bool announces_totals(std::string_view cell) {
    cell = cell.substr(0, cell.find_last_not_of(':') + 1);
    const auto is = [cell](std::string_view word) {
        return cell.size() == word.size() &&
               strncasecmp(cell.data(), word.data(), word.size()) == 0;
    };
    return is("total") || is("totals") || is("subtotal") || is("grand total") || is("sum");
}

// Reads a number that fills its cell, bare or in quotes, and otherwise leaves the scanner alone.
// Most cells of a large file are such, and this looks at each of their bytes once.
[[gnu::flatten, gnu::always_inline]] inline bool
read_plain_number(Scanner& scanner, char decimal_mark, double& value) {
    const char* digits = scanner.at; // It may be the end, where a std::string has a NUL.
    if (*digits == ' ') {
        ++digits;
    }
    const bool quoted = *digits == '"';
    if (quoted) {
        ++digits;
    } else if (decimal_mark == scanner.separator) {
        decimal_mark =
            '\0'; // In a bare cell, a comma that separates cannot also mark decimals.
    }
    // The processor cannot guess signs, so arithmetic on them is far faster than a branch.
    const int negative = *digits == '-' ? 1 : 0;
    digits += negative;
    double size = 0;
    auto [stop, failure] = fast_float::from_chars_advanced(
        digits, scanner.end, size,
        fast_float::parse_options(fast_float::general, decimal_mark));
    if (failure != std::errc() || *digits == '-' || (quoted && *stop++ != '"') ||
        !scanner.ends_cell(stop) || !std::isfinite(size)) {
        return false;
    }
    value = size * (1 - 2 * negative);
    scanner.at = stop;
    return true;
}

// What to do with the cells at one position in the file.
struct Field {
    std::vector<std::size_t> columns; // Which of the layout's columns they feed.
    bool numeric = false;             // Whether that is just one, of numbers. If so:
    std::size_t column = 0;
    char decimal_mark = '\0';
};

class Parser {
public:
    Parser(const Layout& layout, const Chunk& chunk, Block& block)
        : layout_(layout), block_(block),
          scanner_(chunk.text, layout.header.separator, chunk.first_line),
          fields_(layout.header.names.size()), codes_(layout.columns.size()),
          row_(layout.columns.size()) {
        for (std::size_t index = 0; index < layout.columns.size(); ++index) {
            const Column& column = layout.columns[index];
            Field& field = fields_[column.position];
            field.numeric = field.columns.empty() && column.kind == Kind::number;
            field.columns.push_back(index);
            field.column = index;
            field.decimal_mark = column.notation.decimal_mark;
        }
    }

    void run() {
        while (scanner_.at != scanner_.end) {
            const std::size_t line = scanner_.line;
            if (read_row()) {
                keep_row(line);
            }
        }
    }

private:
    // Reads a record into row_. Returns false if it is blank.
    bool read_row() {
        const Scanner start = scanner_;
        const std::size_t known = fields_.size();
        bool filled = false;
        bool faulty = false;
        std::size_t count = 0;
        do {
            const Field* const field = count < known ? &fields_[count] : nullptr;
            ++count;
            if (field != nullptr && field->numeric &&
                read_plain_number(scanner_, field->decimal_mark, row_[field->column])) {
                filled = true;
                continue;
            }
            const Cell cell = scanner_.cell();
            faulty = faulty || (!filled && announces_totals(cell.text)) ||
                     !(field != nullptr ? read_cell(cell, *field) : cell.text.empty());
            filled = filled || !cell.text.empty();
        } while (scanner_.next_cell());

        if (static_cast<std::size_t>(scanner_.at - start.at) > max_record_bytes) {
            fail_too_long(layout_.header.source, start.line);
        }
        if (faulty || scanner_.fault != nullptr || (filled && count != layout_.width)) {
            report(start);
        }
        return filled;
    }

    // The general way to read a cell. Returns false if it should be a number and is not.
    bool read_cell(const Cell& cell, const Field& field) {
        for (const std::size_t index : field.columns) {
            const Column& column = layout_.columns[index];
            if (is_missing(cell.text)) {
                row_[index] = not_a_number;
            } else if (column.kind == Kind::label) {
                std::vector<std::string>& labels = block_.labels[index];
                // Doubled quotes mean something else in a bare cell, so each sort has its map.
                auto& codes = codes_[index][cell.quoted ? 1 : 0];
                const auto [entry, is_new] = codes.try_emplace(cell.text, labels.size());
                if (is_new) {
                    labels.push_back(cell.label());
                }
                row_[index] = static_cast<double>(entry->second);
            } else if (const auto number = number_in(cell.text, column.notation)) {
                row_[index] = *number;
            } else {
                return false;
            }
        }
        return true;
    }

    void keep_row(std::size_t line) {
        bool complete = true;
        for (std::size_t index = 0; index < row_.size(); ++index) {
            if (std::isnan(row_[index])) {
                ++block_.missing[index];
                complete = false;
            } else {
                block_.sums[index] += row_[index];
            }
        }
        if (complete || layout_.keep_incomplete) {
            block_.values.insert(block_.values.end(), row_.begin(), row_.end());
            block_.lines.push_back(line);
        } else {
            ++block_.dropped;
        }
        row_.swap(block_.last_row);
        block_.last_line = line;
    }

    // Reads a faulty record again, at leisure, to name the mistake that explains the others.
    [[noreturn]] void report(Scanner scanner) const {
        const Header& header = layout_.header;
        const Scanner start = scanner;
        std::vector<Cell> cells;
        scanner.record(cells);
        if (scanner.fault != nullptr) {
            fail(header.source, scanner.line, scanner.fault);
        }
        const auto first = std::find_if(cells.begin(), cells.end(),
                                        [](const Cell& cell) { return !cell.text.empty(); });
        if (announces_totals(first->text)) {
            fail(header.source, start.line,
                 in_quotes(first->text) +
                     " starts a row of totals, which is no example; delete it");
        }
        bool ragged = cells.size() != layout_.width;
        for (std::size_t i = header.names.size(); i < cells.size(); ++i) {
            ragged = ragged || !cells[i].text.empty();
        }
        if (!ragged) {
            for (const Column& column : layout_.columns) {
                const std::string_view cell = cells[column.position].text;
                if (column.kind == Kind::number && !is_missing(cell) &&
                    !number_in(cell, column.notation)) {
                    fail(layout_, start.line, column, why_no_number(cell, column.notation));
                }
            }
        }
        const std::string_view row(start.at, static_cast<std::size_t>(scanner.at - start.at));
        const bool commas = cells.size() > header.names.size() && header.separator == ',';
        fail(header.source, start.line,
             fmt::format("the row {} has {} cell{}, but the header on line {} has {}{}",
                         in_quotes(row.substr(0, row.find_last_not_of("\r\n") + 1)),
                         cells.size(), cells.size() == 1 ? "" : "s", header.line,
                         header.names.size(),
                         commas ? "; a cell with a comma in it needs quotes" : ""));
    }

    const Layout& layout_;
    Block& block_;
    Scanner scanner_;
    std::vector<Field> fields_;
    std::vector<std::array<std::unordered_map<std::string_view, std::size_t>, 2>> codes_;
    std::vector<double> row_;
};

} // namespace

void parse(const Layout& layout, const Chunk& chunk, Block& block) {
    require_utf8(chunk.text, layout.header.source, chunk.first_line);
    const std::size_t columns = layout.columns.size();
    block.values.clear();
    block.lines.clear();
    block.labels.assign(columns, {});
    block.missing.assign(columns, 0);
    block.dropped = 0;
    block.sums.assign(columns, 0);
    block.last_row.assign(columns, 0);
    block.last_line = 0;
    Parser(layout, chunk, block).run();
}

void fail(const Layout& layout, std::size_t line, const Column& column,
          std::string_view problem) {
    throw Error(fmt::format("{}, line {}, column {}: {}", layout.header.source, line,
                            in_quotes(column.name), problem));
}

} // namespace regress::csv
