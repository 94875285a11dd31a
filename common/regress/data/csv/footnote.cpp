#include <regress/data/csv/footnote.hpp>

#include <regress/data/csv/dates.hpp>
#include <regress/data/csv/numbers.hpp>
#include <regress/data/csv/records.hpp>

#include <algorithm>

namespace regress::csv {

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
        const Readings number = readings_of(first);
        const bool spaced =
            cells.size() > 1 && rest.substr(rest.find(header.separator) + 1, 1) == " ";
        const bool is_text = !is_missing(first) && !number.point && !number.comma &&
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

} // namespace regress::csv
