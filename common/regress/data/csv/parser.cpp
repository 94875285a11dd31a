#include <regress/data/csv/parser.hpp>

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <boost/endian/conversion.hpp>
#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <unordered_map>

namespace regress::csv {

namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// Reads up to 7 digits, and then a mark and up to 8 more if they follow, and returns where it
// stopped. That is the usual number, and this takes half the time of the general routine.
// It may look at 16 bytes.
inline const char* read_short_decimal(const char* at, char mark, double& value) {
    const char* const start = at;
    std::uint64_t whole = 0;
    for (; at - start < 7 && *at >= '0' && *at <= '9'; ++at) {
        whole = 10 * whole + static_cast<std::uint64_t>(*at - '0');
    }
    std::uint64_t fraction = 0; // In units of 10⁻⁸.
    if (at != start && *at == mark) {
        // Eight bytes at once: find the first that is no digit, and clear it and all after it.
        std::memcpy(&fraction, ++at, sizeof fraction);
        fraction = boost::endian::little_to_native(fraction) ^ 0x3030303030303030U;
        const std::uint64_t others =
            (fraction | (fraction + 0x0606060606060606U)) & 0xf0f0f0f0f0f0f0f0U;
        const int digits = others == 0 ? 8 : __builtin_ctzll(others) / 8;
        fraction &= others == 0 ? ~others : (std::uint64_t{1} << 8 * digits) - 1;
        at += digits;
        // Join neighbouring digits into pairs, the pairs into fours, and those into one number.
        fraction = (fraction * 10 + (fraction >> 8U)) & 0x00ff00ff00ff00ffU;
        fraction = (fraction * 100 + (fraction >> 16U)) & 0x0000ffff0000ffffU;
        fraction = (fraction * 10'000 + (fraction >> 32U)) & 0xffffffffU;
    }
    // A double holds both operands exactly, so their quotient is correctly rounded.
    value =
        static_cast<double>(static_cast<std::int64_t>(whole * 100'000'000 + fraction)) / 1e8;
    return at;
}

// Reads any finite number without a sign, and returns where it stopped.
[[gnu::flatten, gnu::noinline]] const char* read_any_decimal(const char* at, const char* end,
                                                             char mark, double& value) {
    const auto [stop, failure] = fast_float::from_chars_advanced(
        at, end, value, fast_float::parse_options(fast_float::chars_format::general, mark));
    return failure != std::errc() || *at == '-' || !std::isfinite(value) ? at : stop;
}

// Reads a number that fills its cell, bare or in quotes, and otherwise leaves the scanner alone.
// Most cells of a large file are such.
[[gnu::always_inline]] inline bool read_plain_number(Scanner& scanner, char mark,
                                                     double& value) {
    const char* digits = scanner.at; // It may be the end, where a std::string has a NUL.
    if (__builtin_expect(*digits == ' ', 0) != 0) {
        ++digits;
    }
    const bool quoted = *digits == '"';
    if (quoted) {
        ++digits;
    } else if (mark == scanner.separator) {
        mark = '\0'; // In a bare cell, a comma that separates cannot also mark decimals.
    }
    // The processor cannot guess signs, so arithmetic on them is far faster than a branch.
    const int negative = *digits == '-' ? 1 : 0;
    digits += negative;
    const auto fills_cell = [&](const char*& stop) {
        return stop != digits && (!quoted || *stop++ == '"') && scanner.ends_cell(stop);
    };
    double size = 0;
    const char* stop =
        scanner.end - digits >= 16 ? read_short_decimal(digits, mark, size) : digits;
    if (!fills_cell(stop)) {
        double any = 0;
        stop = read_any_decimal(digits, scanner.end, mark, any);
        if (!fills_cell(stop)) {
            return false;
        }
        size = any;
    }
    value = size * (1 - 2 * negative);
    scanner.at = stop;
    return true;
}

// What to do with the cells at one position in the file.
struct Field {
    std::vector<std::size_t> columns; // Which of the layout's columns they feed.
    bool numeric = false;             // Whether that is just one, of bare numbers. If so:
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
            field.numeric = field.columns.empty() && column.kind == Kind::number &&
                            column.notation.is_bare();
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
            const std::size_t before = count;
            const bool has_more = read_plain_numbers(count);
            filled = filled || count != before;
            if (!has_more) {
                break;
            }
            const Field* const field = count < known ? &fields_[count] : nullptr;
            const Cell cell = scanner_.cell();
            block_.clues.note_cell(start.line, count, cell.text);
            ++count;
            faulty =
                faulty || !(field != nullptr ? read_cell(cell, *field) : cell.text.empty());
            // In a table of one column, "" is how a missing cell is told from a blank line.
            const bool is_lone = cell.quoted && count == 1 && layout_.width == 1 &&
                                 (scanner_.at == scanner_.end || is_line_end(*scanner_.at));
            filled = filled || !cell.text.empty() || is_lone;
        } while (scanner_.next_cell());

        if (static_cast<std::size_t>(scanner_.at - start.at) > max_record_bytes) {
            fail_too_long(layout_.header.source, start.line);
        }
        if (faulty || scanner_.fault != nullptr || (filled && count != layout_.width)) {
            report(start);
        }
        return filled;
    }

    // Reads cells for as long as they are plain numbers, and counts them. Returns whether the
    // record has more.
    bool read_plain_numbers(std::size_t& count) {
        Scanner scanner = scanner_; // A copy can stay in registers.
        const Field* field = fields_.data() + std::min(count, fields_.size());
        const Field* const first = field;
        const Field* const end = fields_.data() + fields_.size();
        double* const row = row_.data();
        bool has_more = true;
        while (has_more && field != end && field->numeric &&
               read_plain_number(scanner, field->decimal_mark, row[field->column])) {
            ++field;
            has_more = scanner.next_cell();
        }
        count += static_cast<std::size_t>(field - first);
        scanner_ = scanner;
        return has_more;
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
            }
        }
        if (complete || layout_.keep_incomplete) {
            block_.values.insert(block_.values.end(), row_.begin(), row_.end());
            block_.lines.push_back(line);
        } else {
            block_.clues.note_dropped(line, row_);
        }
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
        bool ragged = cells.size() != layout_.width;
        for (std::size_t i = header.names.size(); i < cells.size(); ++i) {
            ragged = ragged || !cells[i].text.empty();
        }
        if (!ragged) {
            for (const Column& column : layout_.columns) {
                const std::string_view cell = cells[column.position].text;
                if (column.kind == Kind::number && !is_missing(cell) &&
                    !number_in(cell, column.notation)) {
                    fail(layout_, start.line, column,
                         has_summary_word(cell)
                             ? in_quotes(cell) + " is not a number; if this row holds totals "
                                                 "or averages, delete it"
                             : why_no_number(cell, column.notation));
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
    block.clues = {};
    Parser(layout, chunk, block).run();
}

void fail(const Layout& layout, std::size_t line, const Column& column,
          std::string_view problem) {
    throw Error(fmt::format("{}, line {}, column {}: {}", layout.header.source, line,
                            in_quotes(column.name), problem));
}

} // namespace regress::csv
