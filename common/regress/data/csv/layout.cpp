#include <regress/data/csv/layout.hpp>

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>
#include <unordered_set>

namespace regress::csv {

namespace {

// $12 and 12% are meant as numbers: they should be refused, not turned into categories.
bool is_amount(std::string_view cell) {
    for (const std::string_view sign : {"$", "€", "£", "¥", "%"}) {
        if (const std::size_t at = cell.find(sign); at != std::string_view::npos) {
            std::string rest = std::string(cell).erase(at, sign.size());
            rest.erase(std::remove(rest.begin(), rest.end(), ' '), rest.end());
            const auto [point, comma] = readings_of(rest);
            return point || comma;
        }
    }
    return false;
}

// What the first rows show of one column.
struct Evidence {
    std::size_t present = 0;
    std::unordered_set<std::string_view> words;
    std::vector<std::string_view> numerals;
    std::size_t points = 0;  // Cells that make sense only with a decimal point.
    std::size_t commas = 0;  // The same for a decimal comma.
    bool whole = false;      // A cell like 987.
    bool grouped = false;    // A cell like 1,234.5 or 1.234.567.
    bool open_point = false; // A cell like 1.234.
    bool open_comma = false; // A cell like 1,234.

    // After this many fractions and no word, more cells would only cost time.
    [[nodiscard]] bool settled() const { return words.empty() && points + commas >= 100; }

    void add(std::string_view cell) {
        if (settled() || is_missing(cell)) {
            return;
        }
        ++present;
        const Readings readings = readings_of(cell);
        const auto has = [&](char mark) { return cell.find(mark) != std::string_view::npos; };
        if (!readings.point && !readings.comma && !is_amount(cell)) {
            words.insert(cell);
            return;
        }
        numerals.push_back(cell);
        if (readings.ambiguous()) {
            (has('.') ? open_point : open_comma) = true;
        } else if (readings.point && readings.comma) {
            whole = true;
        } else if (readings.point || readings.comma) {
            ++(readings.point ? points : commas);
            grouped = grouped || has(readings.point ? ',' : '.');
        }
    }

    // Counting distinct cells keeps a column numeric however often it says "unknown".
    [[nodiscard]] Kind kind() const {
        std::unordered_set<std::string_view> numbers;
        for (std::size_t i = 0; i < numerals.size() && numbers.size() < words.size(); ++i) {
            numbers.insert(numerals[i]);
        }
        return numbers.size() < words.size() ? Kind::label : Kind::number;
    }

    [[nodiscard]] bool is_identifier() const {
        const std::size_t distinct = words.size();
        return kind() == Kind::label && (distinct > max_levels || distinct == present ||
                                         (distinct > 10 && 2 * distinct > present));
    }
};

// The decimal mark on which the file's columns of numbers agree, or NUL.
char common_mark(const std::vector<Evidence>& columns) {
    bool points = false;
    bool commas = false;
    for (const Evidence& column : columns) {
        points = points || (column.words.empty() && column.points > 0);
        commas = commas || (column.words.empty() && column.commas > 0);
    }
    return points == commas ? '\0' : points ? '.' : ',';
}

// A column's own numbers decide; failing that, the other columns; failing that, the separator.
Notation notation_of(const Evidence& column, char others, char separator) {
    if (column.points + column.commas > 0) {
        return {column.points >= column.commas ? '.' : ',', column.grouped};
    }
    if (others != '\0') {
        const bool usual = others == (separator == ';' ? ',' : '.');
        return {others, usual && !(column.open_point && column.open_comma)};
    }
    const bool maybe_grouped = column.open_point && column.whole;
    return {separator == ',' || (separator == '\t' && !maybe_grouped) ? '.' : '\0', false};
}

// Looks at the first rows, and leaves their mistakes for the parser to report.
std::vector<Evidence> survey(Input& input, Layout& layout) {
    const Header& header = layout.header;
    std::string_view rows = input.peek(max_record_bytes + 1);
    if (rows.size() > max_record_bytes) {
        rows = whole_records(rows, header.separator);
    }
    std::vector<Evidence> evidence(header.names.size());
    std::set<std::size_t> widths;
    std::vector<Cell> cells;
    for (Scanner scanner(rows, header.separator, 0); scanner.at != scanner.end;) {
        if (scanner.record(cells)) {
            widths.insert(cells.size());
            for (std::size_t i = 0; i < std::min(cells.size(), evidence.size()); ++i) {
                evidence[i].add(cells[i].text);
            }
            if (std::all_of(evidence.begin(), evidence.end(),
                            std::mem_fn(&Evidence::settled))) {
                break;
            }
        }
    }
    // Separators may trail the header but no row, or every row but not the header.
    std::size_t named = header.names.size();
    while (named > 0 && header.names[named - 1].empty()) {
        --named;
    }
    const bool uniform = widths.size() == 1 && *widths.begin() >= named;
    layout.width = uniform ? *widths.begin() : header.names.size();
    return evidence;
}

} // namespace

Layout read_layout(Input& input, const Request& request) {
    std::vector<std::string> names = request.except;
    for (const Wanted& wanted : request.columns) {
        names.push_back(wanted.name);
    }
    return read_layout(input, read_header(input, names), request);
}

Layout read_layout(Input& input, Header found, const Request& request) {
    Layout layout;
    layout.header = std::move(found);
    layout.keep_incomplete = request.keep_incomplete;
    const Header& header = layout.header;

    const std::vector<Evidence> evidence = survey(input, layout);
    const bool saw_all_rows = input.peek(max_record_bytes + 1).size() <= max_record_bytes;
    const char others = common_mark(evidence);
    std::vector<bool> taken(header.names.size(), false);
    const auto take = [&](std::size_t position, std::optional<Kind> kind) {
        const Evidence& column = evidence[position];
        layout.columns.push_back({header.names[position], position,
                                  kind.value_or(column.kind()),
                                  notation_of(column, others, header.separator)});
        taken[position] = true;
    };
    for (const Wanted& wanted : request.columns) {
        take(header.position_of(wanted.name), wanted.kind);
    }
    for (const std::string& name : request.except) {
        taken[header.position_of(name)] = true;
    }
    for (std::size_t position = 0; request.all_others && position < taken.size(); ++position) {
        const std::string& name = header.names[position];
        if (taken[position] || (name.empty() && evidence[position].present == 0)) {
            continue;
        }
        if (name.empty()) {
            layout.left_out.push_back(
                fmt::format("column {}, which has no name", position + 1));
        } else if (evidence[position].present == 0 && saw_all_rows) {
            layout.left_out.push_back(in_quotes(name) + ", which has no values");
        } else if (evidence[position].is_identifier()) {
            layout.left_out.push_back(in_quotes(name) + ", whose text looks like identifiers");
        } else {
            take(header.position_of(name), std::nullopt); // This refuses a repeated name.
        }
    }
    return layout;
}

} // namespace regress::csv
