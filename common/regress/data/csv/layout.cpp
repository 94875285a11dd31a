#include <regress/data/csv/layout.hpp>

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/summary_rows.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <algorithm>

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
        const std::string_view rest = between(scanner.at, scanner.end);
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
        const bool is_total = cells.size() == width && caption_in(first) != Caption::none &&
                              first.back() == ':' &&
                              std::any_of(cells.begin(), cells.end(), has_number);
        const bool spaced =
            header.separator == ' '
                ? after_blank && width > 0 && cells.size() != width
                : cells.size() > 1 && rest.substr(rest.find(header.separator) + 1, 1) == " ";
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

} // namespace

void with_layout(Input& input, const Header& header, const Request& request,
                 const std::function<void(const Layout&)>& read) {
    const std::size_t size = input.size() - header.end;
    std::string tail;
    input.read(input.size() - std::min(size, max_footnote_bytes), max_footnote_bytes, tail);
    const std::size_t half_line = tail.size() < size ? first_line_in(tail).size() : 0;
    tail.erase(0, half_line);
    const std::string_view footnote = footnote_in(tail, header);

    const auto attempt = [&](bool provisional) {
        Layout layout{header, input.size() - footnote.size(),
                      std::string(first_line_in(footnote)), request.keep_incomplete,
                      provisional};
        judge_columns(input, request, layout);
        read(layout);
    };
    if (size - footnote.size() > max_record_bytes) {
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
    std::vector<std::string> names(request.columns.size());
    std::transform(request.columns.begin(), request.columns.end(), names.begin(),
                   std::mem_fn(&Wanted::name));
    with_layout(input, read_header(input, names), request, read);
}

} // namespace regress::csv
