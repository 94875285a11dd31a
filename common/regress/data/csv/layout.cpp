#include <regress/data/csv/layout.hpp>

#include <regress/data/csv/evidence.hpp>
#include <regress/data/csv/footnote.hpp>
#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace regress::csv {

namespace {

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
