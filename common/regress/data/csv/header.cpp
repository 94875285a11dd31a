#include <regress/data/csv/header.hpp>

#include <regress/data/csv/numbers.hpp>
#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/core.h>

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
        const auto [point, comma] = readings_of(cells[i].text);
        words += cells[i].text.empty() || point || comma ? 0U : 1U;
        if (const auto key = wanted.find(folded(cells[i].label())); key != wanted.end()) {
            found.insert(*key);
        }
    }
    return {found.size(), words};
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
        throw Error(fmt::format(
            "{} has no column {}{} Line {} has {}{}", source, in_quotes(name),
            nearest.empty() ? "." : "; did you mean " + in_quotes(nearest) + "?", line,
            listed(names), names.size() == 1 ? ", with no comma, semicolon or tab" : ""));
    }
    return found[0];
}

Header read_header(Input& input, const std::vector<std::string>& wanted) {
    Keys keys;
    for (const std::string& name : wanted) {
        keys.insert(folded(name));
    }
    const std::string_view top = top_of(input);

    Header header{input.name(), {}};
    std::vector<Cell> best;
    std::pair<std::size_t, std::size_t> best_likeness;
    std::size_t best_end = 0;
    const char* fault = nullptr;
    std::size_t fault_line = 0;
    std::vector<Cell> cells;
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
            const bool filled = scanner.record(cells);
            if (scanner.fault != nullptr && fault == nullptr) {
                fault = scanner.fault;
                fault_line = line;
            }
            if (!filled || scanner.fault != nullptr) {
                continue;
            }
            if (const auto score = likeness(cells, keys);
                best.empty() || score > best_likeness) {
                best = cells;
                best_likeness = score;
                best_end = static_cast<std::size_t>(scanner.at - top.data());
                header = {input.name(), {}, separator, line, scanner.line};
            }
        }
        start = top.find_first_of("\r\n", next);
    }

    if (fault != nullptr &&
        (best.empty() || (best_likeness.first == 0 && best_likeness.second <= 1))) {
        fail(input.name(), fault_line, fault);
    }
    if (best.empty()) {
        throw Error(input.name() + " is empty");
    }
    if (best.size() > max_columns) {
        fail(input.name(), header.line,
             fmt::format("{} columns are more than the limit of {}", best.size(), max_columns));
    }
    for (const Cell& cell : best) {
        header.names.push_back(cell.label());
    }
    input.skip(best_end);
    return header;
}

} // namespace regress::csv
