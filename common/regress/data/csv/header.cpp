#include <regress/data/csv/header.hpp>

#include <regress/data/csv/numbers.hpp>
#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace regress::csv {

namespace {

using Keys = std::set<std::string>;

// How much a row looks like the header: the wanted names in it, and then its words of any kind.
std::pair<std::size_t, std::size_t> likeness(const std::vector<Cell>& cells,
                                             const Keys& wanted) {
    Keys found;
    std::size_t words = 0;
    for (std::size_t i = 0; i < std::min(cells.size(), max_columns); ++i) {
        words += cells[i].text.empty() || is_numeral(cells[i].text) ? 0U : 1U;
        if (const auto key = wanted.find(folded(cells[i].label())); key != wanted.end()) {
            found.insert(*key);
        }
    }
    return {found.size(), words};
}

// A line near the top, as one of the separators divides it.
struct Candidate {
    Header header;
    std::vector<Cell> cells{};
    std::size_t start = 0; // Its bytes in the file.
    std::size_t end = 0;
};

// Whether a row with a number in it is better divided than `best`, which is on the same line.
// Commas may be decimal marks, so they count only if nothing else divides it.
bool is_first_row(const Candidate& row, const Candidate& best) {
    return (best.cells.empty() || (row.start == best.start && row.cells.size() > 1)) &&
           std::any_of(row.cells.begin(), row.cells.end(),
                       [](const Cell& cell) { return is_numeral(cell.text); });
}

// The whole lines in the first MiB, after any byte-order mark.
std::string_view top_of(Input& input) {
    constexpr std::string_view byte_order_mark = "\ufeff";
    while (input.peek(byte_order_mark.size()) == byte_order_mark) {
        input.skip(byte_order_mark.size());
    }
    std::string_view top = input.peek(max_record_bytes + 1);
    if (top.size() > max_record_bytes) {
        top = top.substr(0, top.find_last_of("\r\n", max_record_bytes - 1) + 1);
        if (top.empty()) {
            fail_too_long(input.name(), 1);
        }
        // Keep a CR LF together.
        top = input.peek(top.size() + (top.data()[top.size()] == '\n' ? 1 : 0));
    }
    require_utf8(top, input.name(), 1);
    return top;
}

std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most = 12;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
        list += (i == 0 ? "" : ", ") + in_quotes(names[i]);
    }
    return names.size() > most ? fmt::format("{} and {} more", list, names.size() - most)
                               : list;
}

} // namespace

std::size_t Header::position_of(const std::string& name) const {
    std::vector<std::size_t> found;
    const auto find = [&](const auto& matches) {
        for (std::size_t position = 0; position < names.size(); ++position) {
            if (!names[position].empty() && matches(names[position])) {
                found.push_back(position);
            }
        }
    };
    find([exact = tidy(name)](const std::string& other) { return other == exact; });
    if (found.empty()) {
        find([key = folded(name)](const std::string& other) { return folded(other) == key; });
    }
    if (found.size() > 1) {
        fail(source, line,
             fmt::format("columns {} and {} are both called {}; rename one", found[0] + 1,
                         found[1] + 1, in_quotes(name)));
    }
    if (found.empty()) {
        const std::string nearest = nearest_name(name, names);
        const std::string there =
            is_in_file
                ? fmt::format(
                      "Line {} has {}{}", line, listed(names),
                      names.size() == 1
                          ? ", in one column; commas, semicolons or tabs must part the columns"
                          : "")
                : fmt::format("Line {} has numbers, so it is taken for a row and not a header, "
                              "and the columns are {}",
                              line, listed(names));
        throw Error(fmt::format(
            "{} has no column {}{} {}", source, in_quotes(name),
            nearest.empty() ? "." : "; did you mean " + in_quotes(nearest) + "?", there));
    }
    return found[0];
}

Header read_header(Input& input, const std::vector<std::string>& wanted) {
    Keys keys;
    for (const std::string& name : wanted) {
        keys.insert(folded(name));
    }
    const std::string_view top = top_of(input);

    Candidate best;
    Candidate first_row;
    std::pair<std::size_t, std::size_t> best_likeness;
    const char* fault = nullptr;
    std::size_t fault_line = 0;
    std::size_t start = 0;
    std::size_t line = 1;
    for (std::size_t tried = 0; tried < max_header_line; ++tried) {
        const std::size_t next = top.find_first_not_of("\r\n", start);
        // One name alone might be a title; a row with two or more is the header.
        if (next == std::string_view::npos ||
            (keys.size() > 1 && best_likeness.first == keys.size())) {
            break;
        }
        line += count_lines(top.substr(start, next - start));
        for (const char separator : {',', ';', '\t'}) {
            Scanner scanner(top.substr(next), separator, line);
            std::vector<Cell> cells;
            const bool filled = scanner.record(cells);
            if (scanner.fault != nullptr && fault == nullptr) {
                fault = scanner.fault;
                fault_line = line;
            }
            if (!filled || scanner.fault != nullptr) {
                continue;
            }
            const Candidate row{{input.name(), {}, separator, line, scanner.line},
                                std::move(cells),
                                next,
                                static_cast<std::size_t>(scanner.at - top.data())};
            if (const auto score = likeness(row.cells, keys);
                best.cells.empty() || score > best_likeness) {
                best = row;
                best_likeness = score;
            }
            if (is_first_row(row, first_row)) {
                first_row = row;
            }
        }
        start = top.find_first_of("\r\n", next);
    }

    if (fault != nullptr &&
        (best.cells.empty() || (best_likeness.first == 0 && best_likeness.second <= 1))) {
        fail(input.name(), fault_line, fault);
    }
    if (best.cells.empty()) {
        throw Error(input.name() + " is empty");
    }
    // Words above the first numbers are a header, unless they are a title and V1 is asked for.
    const std::size_t first_text = top.find_first_not_of(" \t\r\n,;");
    const bool asks_by_place =
        !keys.empty() && std::all_of(keys.begin(), keys.end(), [](std::string_view key) {
            return remove_prefix(key, "v") && !remove_digits(key).empty() && key.empty();
        });
    const bool is_on_top = first_row.start <= first_text;
    if (best_likeness.first == 0 && !first_row.cells.empty() &&
        (asks_by_place ? is_on_top || best.start >= first_row.start || best_likeness.second == 1
                       : is_on_top && is_numeral(first_row.cells[0].text))) {
        best = first_row;
        best.end = best.start;
        best.header.next_line = best.header.line;
        best.header.is_in_file = false;
    }
    Header& header = best.header;
    if (best.cells.size() > max_columns) {
        fail(input.name(), header.line,
             fmt::format("{} columns are more than the limit of {}", best.cells.size(),
                         max_columns));
    }
    for (const Cell& cell : best.cells) {
        header.names.push_back(header.is_in_file ? cell.label()
                                                 : fmt::format("V{}", header.names.size() + 1));
    }
    if (first_text < best.start) {
        header.title =
            top.substr(first_text, top.find_first_of("\r\n", first_text) - first_text);
    }
    input.skip(best.end);
    return header;
}

} // namespace regress::csv
