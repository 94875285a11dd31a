#include <regress/data/csv/header.hpp>

#include <regress/data/csv/numbers.hpp>
#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace regress::csv {

namespace {

using Keys = std::set<std::string>;

// A line near the top, as one of the separators divides it.
struct Candidate {
    Scanner start;
    const char* fault = nullptr;
    std::size_t width = 0; // None if it is blank or faulty.
    std::size_t names = 0; // How many of the wanted ones it has.
    std::size_t words = 0;
    std::size_t filled = 0; // A header may leave its first cell empty, so that counts.
    bool has_numeral = false;
};

Candidate candidate_at(Scanner scanner, const Keys& wanted) {
    Candidate row{scanner};
    std::vector<Cell> cells;
    row.width = scanner.record(cells) && scanner.fault == nullptr ? cells.size() : 0;
    row.fault = scanner.fault;
    Keys found;
    for (std::size_t i = 0; i < std::min(row.width, max_columns); ++i) {
        if (is_numeral(cells[i].text)) {
            row.has_numeral = true;
        } else if (!cells[i].text.empty()) {
            ++row.words;
        }
        row.filled += i == 0 || !cells[i].text.empty() ? 1U : 0U;
        const std::string key = folded(cells[i].label());
        row.names += wanted.count(key) > 0 && found.insert(key).second ? 1U : 0U;
    }
    return row;
}

// Each line under each separator, down to the first that has all the names. But one name alone
// might be a title, or a label in a row of numbers that has a line as full above it.
std::vector<Candidate> candidates_in(std::string_view top, const Keys& wanted,
                                     std::string_view separators) {
    std::vector<Candidate> rows;
    std::size_t line = 1;
    bool found = false;
    for (std::size_t tried = 0; tried < max_header_line && !found; ++tried) {
        const std::string_view empty_lines = top.substr(0, top.find_first_not_of("\r\n"));
        line += count_lines(empty_lines);
        top.remove_prefix(empty_lines.size());
        for (const char separator : separators) {
            Candidate row = candidate_at(Scanner(top, separator, line), wanted);
            const auto heads_it = [&](const Candidate& above) {
                return above.start.separator == separator && above.width == row.width &&
                       above.filled >= row.filled;
            };
            if (row.names == 1 && row.has_numeral &&
                std::any_of(rows.begin(), rows.end(), heads_it)) {
                row.names = row.words = 0;
            }
            found = found || (wanted.size() > 1 && row.names == wanted.size());
            rows.push_back(row);
        }
        top.remove_prefix(first_line_in(top).size());
    }
    return rows;
}

// How many lines at the top these separators make a row of numbers.
std::ptrdiff_t rows_under(std::string_view separators, std::string_view top) {
    const std::vector<Candidate> rows = candidates_in(top, {}, separators);
    return std::count_if(rows.begin(), rows.end(),
                         [](auto& row) { return row.has_numeral && row.width > 1; });
}

// The one with most of the wanted names, and then with most words of any kind.
const Candidate& likeliest_header(const std::vector<Candidate>& rows,
                                  const std::string& source) {
    const Candidate& best = *std::max_element(rows.begin(), rows.end(), [](auto& a, auto& b) {
        return std::tuple(a.names, a.words, a.width > 0) <
               std::tuple(b.names, b.words, b.width > 0);
    });
    for (const Candidate& row : rows) {
        if (row.fault != nullptr && best.names == 0 && best.words <= 1) {
            fail(source, row.start.line, row.fault);
        }
    }
    if (best.width == 0) {
        throw Error(source + " is empty");
    }
    return best;
}

// The first one with a number in it, or null. Commas may be decimal marks, so they count only if
// nothing else divides its line.
const Candidate* first_with_numbers(const std::vector<Candidate>& rows) {
    const Candidate* first = nullptr;
    for (const Candidate& row : rows) {
        if (row.has_numeral &&
            (first == nullptr || (row.start.at == first->start.at && row.width > 1))) {
            first = &row;
        }
    }
    return first;
}

// The whole lines in the first MiB, after any byte-order mark. They are read into `text`.
std::string_view top_of(Input& input, std::string& text) {
    input.read(0, max_record_bytes + 1, text);
    std::string_view top = text;
    while (remove_prefix(top, "\ufeff")) {
    }
    if (text.size() > max_record_bytes) {
        top = top.substr(0, top.find_last_of("\r\n") + 1);
        if (top.empty()) {
            fail_too_long(input.name(), 1);
        }
    }
    require_utf8(top, input.name(), 1);
    return top;
}

// Such as v1.
bool is_name_by_place(std::string_view key) {
    return remove_prefix(key, "v") && !remove_digits(key).empty() && key.empty();
}

[[noreturn]] void fail_absent(const Header& header, const std::string& name) {
    std::vector<std::string> quoted(header.names.size());
    std::transform(header.names.begin(), header.names.end(), quoted.begin(), in_quotes);
    std::string there = listed(quoted);
    if (!header.is_in_file) {
        there =
            "numbers, so it is taken for a row and not a header, and the columns are " + there;
    } else if (quoted.size() == 1) {
        there += ", in one column; commas, semicolons, tabs or spaces must part the columns";
    }
    const std::string nearest = nearest_name(name, header.names);
    const std::string guess =
        nearest.empty() ? "." : "; did you mean " + in_quotes(nearest) + "?";
    throw Error(fmt::format("{} has no column {}{} Line {} has {}", header.source,
                            in_quotes(name), guess, header.line, there));
}

} // namespace

std::size_t Header::position_of(const std::string& name) const {
    const bool is_exact = std::find(names.begin(), names.end(), tidy(name)) != names.end();
    const std::string key = is_exact ? tidy(name) : folded(name);
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < names.size() && !key.empty(); ++i) {
        if (is_exact ? names[i] == key : folded(names[i]) == key) {
            found.push_back(i);
        }
    }
    if (found.empty()) {
        fail_absent(*this, name);
    }
    if (found.size() > 1) {
        fail(source, line,
             fmt::format("columns {} and {} are both called {}; rename one", found[0] + 1,
                         found[1] + 1, in_quotes(name)));
    }
    return found[0];
}

Header read_header(Input& input, const std::vector<std::string>& wanted) {
    Keys keys;
    std::transform(wanted.begin(), wanted.end(), std::inserter(keys, keys.end()), folded);
    std::string text;
    const std::string_view top = top_of(input, text);
    const std::string_view from_first_text =
        top.substr(std::min(top.find_first_not_of(" \t\r\n,;"), top.size()));
    std::vector<Candidate> rows = candidates_in(top, keys, ",;\t");
    // Titles and labels have spaces too, so those are the last resort.
    const auto lacks_names = [&](const Candidate& row) { return row.names < keys.size(); };
    if (std::all_of(rows.begin(), rows.end(), lacks_names) &&
        rows_under(" ", top) > 2 * rows_under(",;\t", top)) {
        rows = candidates_in(top, keys, " ");
    }
    const Candidate& best = likeliest_header(rows, input.name());

    // Words above the first numbers are a header, unless they are a title and V1 is asked for.
    const Candidate* const first = first_with_numbers(rows);
    const bool asks_by_place =
        !keys.empty() && std::all_of(keys.begin(), keys.end(), is_name_by_place);
    const bool is_absent = best.names == 0 && first != nullptr &&
                           (asks_by_place ? best.start.at >= first->start.at || best.words == 1
                                          : first->start.at <= from_first_text.data() &&
                                                is_numeral(Scanner(first->start).cell().text));

    const Scanner& start = is_absent ? first->start : best.start;
    Scanner end = start;
    std::vector<Cell> cells;
    end.record(cells);
    if (cells.size() > max_columns) {
        fail(
            input.name(), start.line,
            fmt::format("{} columns are more than the limit of {}", cells.size(), max_columns));
    }
    const Scanner& body = is_absent ? start : end;
    Header header{input.name(), {}, start.separator, start.line, body.line};
    header.end = between(text.data(), body.at).size();
    header.is_in_file = !is_absent;
    for (const Cell& cell : cells) {
        header.names.push_back(is_absent ? fmt::format("V{}", header.names.size() + 1)
                                         : cell.label());
    }
    if (from_first_text.data() < start.at) {
        header.title = first_line_in(from_first_text);
    }
    return header;
}

} // namespace regress::csv
