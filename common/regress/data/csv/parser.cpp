#include <regress/data/csv/parser.hpp>

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <unordered_map>

namespace regress::csv {

namespace {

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

// Reads a number that fills its cell, bare or in quotes, and otherwise leaves the scanner alone.
// Most cells of a large file are such.
inline bool read_plain_number(Scanner& scanner, char mark, double& value) {
    const char* start = scanner.at; // It may be the end, where a std::string has a NUL.
    if (__builtin_expect(*start == ' ', 0) != 0) {
        ++start;
    }
    const bool quoted = *start == '"';
    if (quoted) {
        ++start;
    } else if (mark == scanner.separator) {
        mark = '\0'; // In a bare cell, a comma that separates cannot also mark decimals.
    }
    // The processor cannot guess signs, so arithmetic on them is far faster than a branch.
    const int negative = *start == '-' ? 1 : 0;
    const char* const digits = start + negative;
    const auto fills_cell = [&](const char*& stop) {
        return stop > digits && (!quoted || *stop++ == '"') && scanner.ends_cell(stop);
    };
    const char* stop =
        scanner.end - digits >= 16 ? read_short_decimal(digits, mark, value) : digits;
    value *= 1 - 2 * negative;
    if (!fills_cell(stop)) {
        stop = read_decimal(start, scanner.end, mark, value);
        if (!fills_cell(stop) || std::isinf(value)) {
            return false;
        }
    }
    scanner.at = stop;
    return true;
}

[[noreturn]] void fail_ragged(const Header& header, std::size_t line, std::string_view record,
                              std::size_t cells) {
    const bool commas = cells > header.names.size() && header.separator == ',';
    fail(header.source, line,
         fmt::format("the row {} has {} cell{}, but the header on line {} has {}{}",
                     in_quotes(record.substr(0, record.find_last_not_of("\r\n") + 1)), cells,
                     cells == 1 ? "" : "s", header.line, header.names.size(),
                     commas ? "; a cell with a comma in it needs quotes" : ""));
}

// What to do with the cells at one position in the file.
struct Field {
    std::vector<std::size_t> columns; // Which of the layout's columns they feed.
    bool is_plain = false;            // Whether that is just one, of bare numbers,
    char decimal_mark = '\0';         // with this mark.
};

class Parser {
public:
    Parser(const Layout& layout, Block& block)
        : layout_(layout), block_(block), fields_(layout.header.names.size() + 1),
          codes_(layout.columns.size()), row_(layout.columns.size()) {
        for (std::size_t index = 0; index < layout.columns.size(); ++index) {
            const Column& column = layout.columns[index];
            Field& field = fields_[column.position];
            field.is_plain = field.columns.empty() && column.kind == Kind::number &&
                             column.notation.is_bare();
            field.columns.push_back(index);
            field.decimal_mark = column.notation.decimal_mark;
        }
    }

    // Stores a record, unless it is blank. Only plain numbers are read at once. The other cells
    // wait, since a row of the wrong length would explain their mistakes.
    void read_record(Scanner& scanner) {
        const Scanner start = scanner;
        const std::size_t spare = fields_.size() - 1; // For the cells beyond the header's.
        Caption caption = Caption::none;
        std::size_t count = 0;
        std::size_t filled = 0; // The cells up to the last that holds something.
        waiting_.clear();
        do {
            const Field& field = fields_[std::min(count++, spare)];
            if (field.is_plain &&
                read_plain_number(scanner, field.decimal_mark, row_[field.columns[0]])) {
                filled = count;
                continue;
            }
            const Cell cell = scanner.cell();
            for (const std::size_t index : field.columns) {
                waiting_.emplace_back(index, cell);
            }
            // In a table of one column, "" is how a missing cell is told from a blank line.
            const bool is_lone = cell.quoted && count == 1 && layout_.width == 1 &&
                                 (scanner.at == scanner.end || is_line_end(*scanner.at));
            filled = !cell.text.empty() || is_lone ? count : filled;
            caption = count == 1 && cell.text.empty() ? Caption::blank : caption;
            caption = std::max(caption, caption_in(cell.text));
        } while (scanner.next_cell());

        if (scanner.fault != nullptr) {
            fail(layout_.header.source, scanner.line, scanner.fault);
        }
        if (filled > spare || (filled > 0 && count != layout_.width)) {
            fail_ragged(layout_.header, start.line, between(start.at, scanner.at), count);
        }
        if (filled > 0) {
            store_row(start.line, caption);
        }
    }

private:
    void store_row(std::size_t line, Caption caption) {
        bool is_kept = true;
        for (const auto& [index, cell] : waiting_) {
            if (!is_missing(cell.text)) {
                row_[index] = value_of(cell, index, line);
            } else {
                row_[index] = std::numeric_limits<double>::quiet_NaN();
                ++block_.missing[index];
                is_kept &= layout_.keep_incomplete || layout_.columns[index].keeps_gaps;
            }
        }
        std::vector<double>& rows = is_kept ? block_.values : block_.dropped;
        rows.insert(rows.end(), row_.begin(), row_.end());
        block_.notes.push_back({line, caption, is_kept});
        if (is_kept) {
            block_.lines.push_back(line);
        }
    }

    // A label's index in the block, or a number in any notation.
    double value_of(const Cell& cell, std::size_t index, std::size_t line) {
        const Column& column = layout_.columns[index];
        if (column.kind == Kind::key) {
            return static_cast<double>(std::hash<std::string>()(cell.label()));
        }
        if (column.kind == Kind::label) {
            std::vector<std::string>& labels = block_.labels[index];
            // Doubled quotes mean something else in a bare cell, so each sort has its map.
            auto& codes = codes_[index][cell.quoted ? 1 : 0];
            const auto [entry, is_new] = codes.try_emplace(cell.text, labels.size());
            if (is_new) {
                labels.push_back(cell.label());
            }
            return static_cast<double>(entry->second);
        }
        const auto number = number_or_reason(cell.text, column.notation);
        if (const auto* reason = std::get_if<std::string>(&number)) {
            const char* const totals =
                "is not a number; if this row holds totals or averages, delete it";
            fail(layout_, line, column,
                 in_quotes(cell.text) + ' ' +
                     (caption_in(cell.text) == Caption::none ? *reason : totals));
        }
        return std::get<double>(number);
    }

    const Layout& layout_;
    Block& block_;
    std::vector<Field> fields_;
    std::vector<std::array<std::unordered_map<std::string_view, std::size_t>, 2>> codes_;
    std::vector<double> row_;
    std::vector<std::pair<std::size_t, Cell>> waiting_; // Each with its index in the row.
};

} // namespace

void parse(const Layout& layout, const Chunk& chunk, Block& block) {
    require_utf8(chunk.text, layout.header.source, chunk.first_line);
    block.values.clear();
    block.lines.clear();
    block.labels.assign(layout.columns.size(), {});
    block.missing.assign(layout.columns.size(), 0);
    block.dropped.clear();
    block.notes.clear();
    Parser parser(layout, block);
    for (Scanner scanner(chunk.text, layout.header.separator, chunk.first_line);
         scanner.at != scanner.end;) {
        parser.read_record(scanner);
    }
}

void fail(const Layout& layout, std::size_t line, const Column& column,
          std::string_view problem) {
    throw Error(fmt::format("{}, line {}, column {}: {}", layout.header.source, line,
                            in_quotes(column.name), problem));
}

} // namespace regress::csv
