#include <regress/data/csv/layout.hpp>

#include <regress/data/csv/dates.hpp>
#include <regress/data/csv/evidence.hpp>
#include <regress/data/csv/records.hpp>
#include <regress/data/csv/summary_rows.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace regress::csv {

namespace {

constexpr std::size_t max_footnote_bytes = 1 << 16;

// The footnote with which these lines end, or an empty view. At least one row stays above it.
std::string_view footnote_in(std::string_view lines, const Header& header) {
    std::string_view footnote;
    std::size_t width = 0; // Of the last row.
    bool rows_are_spaced = false;
    bool after_blank = false;
    std::vector<Cell> cells;
    for (Scanner scanner(lines, header.separator, 0); scanner.at != scanner.end;) {
        const std::string_view rest(scanner.at,
                                    static_cast<std::size_t>(scanner.end - scanner.at));
        const bool filled = scanner.record(cells);
        if (scanner.fault != nullptr) {
            return {};
        }
        if (!filled) {
            after_blank = true;
            continue;
        }
        // A line of text is one cell, a heading like "Source:" with more, or prose with commas.
        const std::string_view first = cells[0].text;
        const auto has_number = [](const Cell& cell) { return is_numeral(cell.text); };
        const bool is_total = cells.size() == width && has_summary_word(first) &&
                              first.back() == ':' &&
                              std::any_of(cells.begin(), cells.end(), has_number);
        const bool spaced =
            cells.size() > 1 && rest.substr(rest.find(header.separator) + 1, 1) == " ";
        const bool is_text = !is_missing(first) && !is_total && !readings_of(first).any() &&
                             !date_in(first) &&
                             (first.back() == ':' || (spaced && !rows_are_spaced) ||
                              std::all_of(cells.begin() + 1, cells.end(),
                                          [](const Cell& cell) { return cell.text.empty(); }));
        // "Alice,," is a row with missing cells, unless something sets it apart.
        const bool marked = first.find_first_of(":*") != std::string_view::npos;
        const bool set_apart =
            width == 1 ? after_blank && marked : after_blank || marked || cells.size() != width;
        if (width == 0 || !is_text || (footnote.empty() && !set_apart)) {
            footnote = {};
            width = cells.size();
            rows_are_spaced = spaced;
        } else if (footnote.empty()) {
            footnote = rest;
        }
        after_blank = false;
    }
    return footnote;
}

// Looks at the rows, and leaves their mistakes for the parser to report. For a provisional
// layout it stops after the first MiB that leaves none of the `needed` columns in doubt.
std::vector<Evidence> survey(Input& input, Layout& layout,
                             const std::vector<std::size_t>& needed) {
    const Header& header = layout.header;
    std::vector<Evidence> evidence(header.names.size());
    std::set<std::size_t> widths;
    std::vector<Cell> cells;
    const auto is_settled = [&](const Evidence& column) {
        return layout.provisional && column.settled();
    };
    const auto in_doubt = [&](std::size_t position) {
        return evidence[position].in_doubt(header.separator);
    };
    std::string_view rows;
    do {
        rows = input.peek(max_record_bytes + 1);
        if (rows.size() > max_record_bytes) {
            rows = whole_records(rows, header.separator);
        }
        Scanner scanner(rows, header.separator, 0);
        while (scanner.at != scanner.end &&
               !std::all_of(evidence.begin(), evidence.end(), is_settled)) {
            if (scanner.record(cells)) {
                widths.insert(cells.size());
                for (std::size_t i = 0; i < std::min(cells.size(), evidence.size()); ++i) {
                    if (!is_settled(evidence[i])) {
                        evidence[i].add(cells[i].text);
                    }
                }
            }
        }
        input.skip(rows.size());
    } while (!rows.empty() &&
             (!layout.provisional || std::any_of(needed.begin(), needed.end(), in_doubt)));

    // Separators may trail the header but no row, or every row but not the header.
    std::size_t named = header.names.size();
    while (named > 0 && header.names[named - 1].empty()) {
        --named;
    }
    const bool uniform = widths.size() == 1 && *widths.begin() >= named;
    layout.width = uniform ? *widths.begin() : header.names.size();
    return evidence;
}

// Gives the layout its columns.
void judge_columns(Input& input, Layout& layout, const Request& request) {
    const Header& header = layout.header;
    std::vector<std::size_t> needed;
    std::vector<bool> is_other(header.names.size(), request.all_others);
    for (const Wanted& wanted : request.columns) {
        is_other[needed.emplace_back(header.position_of(wanted.name))] = false;
    }
    for (const std::string& name : request.except) {
        is_other[header.position_of(name)] = false;
    }
    for (std::size_t position = 0; position < is_other.size(); ++position) {
        if (is_other[position] && !header.names[position].empty()) {
            needed.push_back(position);
        }
    }

    const std::vector<Evidence> evidence = survey(input, layout, needed);
    const char others = Evidence::common_mark(evidence);
    const auto take = [&](const Wanted& wanted) {
        const std::size_t position = header.position_of(wanted.name); // It refuses a twin.
        const Evidence& column = evidence[position];
        const Notation notation =
            wanted.trained ? column.notation(others, header.separator, *wanted.trained)
                           : column.notation(others, header.separator);
        layout.columns.push_back(
            {header.names[position], position, wanted.kind.value_or(column.kind()), notation,
             column.taken_as_thousands(notation), wanted.trained.has_value()});
    };
    std::for_each(request.columns.begin(), request.columns.end(), take);
    for (std::size_t position = 0; position < is_other.size(); ++position) {
        const std::string& name = header.names[position];
        if (!is_other[position] || (name.empty() && evidence[position].empty())) {
            continue;
        }
        if (name.empty()) {
            layout.left_out.push_back(
                fmt::format("column {}, which has no name", position + 1));
        } else if (evidence[position].empty()) {
            layout.left_out.push_back(in_quotes(name) + ", which has no values");
        } else if (evidence[position].is_identifier()) {
            layout.left_out.push_back(in_quotes(name) + ", whose text looks like identifiers");
        } else {
            take({name});
        }
    }
}

} // namespace

void with_layout(Input& input, const Header& header, const Request& request,
                 const std::function<void(const Layout&)>& read) {
    std::size_t size = input.keep_rest();
    const std::size_t tail = std::min(size, max_footnote_bytes);
    input.select(size - tail, size);
    std::string_view last_lines = input.peek(tail);
    if (tail < size) {
        last_lines.remove_prefix(std::min(last_lines.find_first_of("\r\n"), last_lines.size()));
    }
    const std::string footnote(footnote_in(last_lines, header));
    size -= footnote.size();

    const auto attempt = [&](bool provisional) {
        Layout layout;
        layout.header = header;
        layout.keep_incomplete = request.keep_incomplete;
        layout.provisional = provisional;
        layout.footnote = footnote.substr(0, footnote.find_first_of("\r\n"));
        input.select(0, size);
        judge_columns(input, layout, request);
        input.select(0, size);
        read(layout);
    };
    if (size > max_record_bytes) {
        try {
            attempt(true);
            return;
        } catch (const Error&) {
            // The first rows may have misled. If not, the same mistake comes up again.
        }
    }
    attempt(false);
}

void with_layout(Input& input, const Request& request,
                 const std::function<void(const Layout&)>& read) {
    std::vector<std::string> names = request.except;
    for (const Wanted& wanted : request.columns) {
        names.push_back(wanted.name);
    }
    with_layout(input, read_header(input, names), request, read);
}

std::vector<std::string> Layout::notes() const {
    std::vector<std::string> notes;
    if (!header.is_in_file) {
        notes.emplace_back("The table has no header, so its columns are V1, V2 and so on.");
    }
    if (!header.title.empty()) {
        notes.push_back("Skipped above the table: " + in_quotes(header.title) + ".");
    }
    if (!footnote.empty()) {
        notes.push_back("Skipped under the table: " + in_quotes(footnote) + ".");
    }
    for (const Column& column : columns) {
        const Notation& notation = column.notation;
        const std::string name = in_quotes(column.name);
        if (column.kind == Kind::label) {
            continue;
        }
        if (const auto number = number_in(column.taken_as_thousands, notation)) {
            notes.push_back(fmt::format("In {}, a {} marks thousands: {} is {}.", name,
                                        notation.decimal_mark == '.' ? "comma" : "point",
                                        in_quotes(column.taken_as_thousands), *number));
        }
        if (notation.dates != Dates::none) {
            notes.push_back("The dates in " + name + " count as days since 1970-01-01.");
        } else if (notation.unit == "%") {
            notes.push_back("In " + name + ", 5% counts as 5.");
        }
    }
    return notes;
}

} // namespace regress::csv
