// What the cells of a column show, in whatever order: numbers or labels, and how they are written.
#include <regress/data/csv/reader.hpp>
#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

namespace regress::csv {

namespace {

// The cells of one column, summed up in bounded memory.
struct Evidence {
    std::size_t present = 0;
    std::unordered_set<std::string> words; // These three stop growing past max_levels.
    std::unordered_set<std::string> numerals;
    std::map<std::string, std::size_t> units; // How many amounts have each.

    std::size_t points = 0;     // Cells that make sense only with a decimal point.
    std::size_t commas = 0;     // The same for a decimal comma.
    bool whole = false;         // A cell like 987.
    bool grouped = false;       // A cell like 1,234.5 or 1.234.567.
    std::string open_point;     // A cell like 1.234.
    std::string open_comma;     // A cell like 1,234.
    bool grouped_money = false; // A cell like $1,234, with its currency in front.

    std::size_t dates = 0;
    std::size_t days_first = 0;   // Dates like 13/01/2026.
    std::size_t months_first = 0; // Dates like 01/13/2026.

    // Whether it has shown so many fractions, and no word, that more are hardly worth a look.
    [[nodiscard]] bool settled() const { return words.empty() && points + commas >= 100; }

    // Labels if there are more distinct words than numbers, however often it says "unknown".
    // But cells that all have one unit are numbers, however unusual it is.
    [[nodiscard]] Kind kind() const {
        const bool has_one_unit = units.size() == 1 && units.begin()->second == present;
        const bool is_wordy = words.size() > std::min(numerals.size(), max_levels);
        return is_wordy && !has_one_unit ? Kind::label : Kind::number;
    }

    // Whether its labels are too rarely repeated to be categories.
    [[nodiscard]] bool is_identifier() const {
        const std::size_t distinct = words.size();
        return kind() == Kind::label && (distinct > max_levels || distinct == present ||
                                         (distinct > 10 && 2 * distinct > present));
    }

    // Whether later cells could change the verdict unnoticed. The Reader refuses a word among
    // numbers, a number among labels, and a label too many.
    [[nodiscard]] bool in_doubt(char separator) const {
        if (kind() == Kind::label) {
            return words.size() <= max_levels &&
                   (!numerals.empty() || present < 2 * max_levels);
        }
        const bool open = !open_point.empty() || !open_comma.empty();
        return present == 0 || (open && points + commas == 0 && separator != ',');
    }

    void add(std::string_view cell) {
        // After a thousand fractions and nothing else, another changes no verdict. Weighing each
        // would make a mistake at the end of a long table slow to report.
        const bool is_routine = numerals.size() > max_levels && settled() &&
                                units.size() == 1 && std::min(points, commas) == 0 &&
                                plain_number(cell, commas == 0 ? '.' : ',');
        if (is_routine || is_missing(cell) ||
            (words.size() > max_levels && kind() == Kind::label)) {
            return;
        }
        ++present;
        bool is_word = true;
        if (const std::optional<Amount> amount = amount_in(cell)) {
            is_word = amount->may_be_label;
            add_amount(cell, *amount);
        } else if (const std::optional<Date> date = date_in(cell)) {
            is_word = false;
            ++dates;
            days_first += date->day_first && !date->month_first ? 1U : 0U;
            months_first += date->month_first && !date->day_first ? 1U : 0U;
        }
        if (auto& seen = is_word ? words : numerals; seen.size() <= max_levels) {
            seen.emplace(cell);
        }
    }

    void add_amount(std::string_view cell, const Amount& amount) {
        if (units.size() <= max_levels) {
            ++units[amount.unit];
        }
        if (amount.number.ambiguous()) {
            if (std::string& open = has_mark(cell, '.') ? open_point : open_comma;
                open.empty()) {
                open = cell;
            }
            grouped_money = grouped_money || (has_mark(cell, ',') && !amount.unit.empty() &&
                                              cell.find(amount.unit) < cell.find(','));
        } else if (amount.number.point && amount.number.comma) {
            whole = true;
        } else {
            ++(amount.number.point ? points : commas);
            grouped = grouped || has_mark(cell, amount.number.point ? ',' : '.');
        }
    }
};

// The decimal mark on which a file's columns of numbers agree, or NUL.
char common_mark(const std::vector<Evidence>& columns) {
    bool points = false;
    bool commas = false;
    for (const Evidence& column : columns) {
        points = points || (column.words.empty() && column.points > 0);
        commas = commas || (column.words.empty() && column.commas > 0);
    }
    const char mark = points ? '.' : ',';
    return points != commas ? mark : '\0';
}

// The column's own numbers decide; failing that, the mark of the `others`; failing that, the
// separator.
Notation notation_of(const Evidence& column, char others, char separator) {
    Notation notation;
    if (column.points + column.commas > 0) {
        notation = {column.points >= column.commas ? '.' : ',', column.grouped};
    } else if (others != '\0') {
        const bool usual = others == (separator == ';' ? ',' : '.');
        const std::string& same = others == '.' ? column.open_point : column.open_comma;
        const std::string& other = others == '.' ? column.open_comma : column.open_point;
        notation = {others, usual && same.empty() && !other.empty()};
    } else if (separator == ',' || separator == ' ' ||
               (separator == '\t' && (column.open_point.empty() || !column.whole))) {
        notation = {'.', column.grouped_money && column.open_point.empty()};
    }
    std::size_t most = 0;
    for (const auto& [unit, count] : column.units) {
        if (count > most) {
            most = count;
            notation.unit = unit;
        }
    }
    if (column.dates > most) {
        const Dates order =
            column.days_first >= column.months_first ? Dates::day_first : Dates::month_first;
        notation.dates =
            column.days_first + column.months_first == 0 ? Dates::any_order : order;
    }
    return notation;
}

// Reconciles a column's `own` notation with the one in which an earlier table wrote it.
Notation as_trained(Notation own, const Notation& trained, const Evidence& column,
                    char others) {
    const bool is_sure = column.points + column.commas > 0;
    const char shown = is_sure ? own.decimal_mark : others;
    if (trained.decimal_mark != '\0') {
        if (shown == '\0' || shown == trained.decimal_mark) {
            own.decimal_mark = trained.decimal_mark;
            own.thousands = own.thousands || trained.thousands;
        } else if (!is_sure || trained.thousands) {
            own = {'\0', false, own.unit, own.dates}; // The tables disagree about 1.234.
        }
    }
    // People leave out the unit when they type new rows. But 0.05 may be meant as 5%.
    if (!own.unit.empty() || trained.unit == "%") {
        own.unit = trained.unit;
    }
    if (trained.dates == Dates::none || column.days_first + column.months_first == 0) {
        own.dates = trained.dates;
    }
    return own;
}

// Looks at the rows, and sets the layout's width. For a provisional layout it stops after the
// first MiB that leaves none of the `needed` columns in doubt.
std::vector<Evidence> survey(Input& input, Layout& layout,
                             const std::set<std::size_t>& needed) {
    const Header& header = layout.header;
    std::vector<Evidence> evidence(header.names.size());
    const auto is_settled = [&](const Evidence& column) {
        return layout.provisional && column.settled();
    };
    const auto in_doubt = [&](std::size_t i) { return evidence[i].in_doubt(header.separator); };
    std::set<std::size_t> widths;
    std::vector<Cell> cells;
    Reader reader(input, layout);
    for (Chunk chunk; reader.next(chunk, max_record_bytes);) {
        Scanner scanner(chunk.text, header.separator, 0);
        while (scanner.at != scanner.end &&
               !std::all_of(evidence.begin(), evidence.end(), is_settled)) {
            if (scanner.record(cells)) {
                widths.insert(cells.size());
            }
            for (std::size_t i = 0; i < std::min(cells.size(), evidence.size()); ++i) {
                if (!is_settled(evidence[i])) {
                    evidence[i].add(cells[i].text);
                }
            }
        }
        if (layout.provisional && std::none_of(needed.begin(), needed.end(), in_doubt)) {
            break;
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

void judge_columns(Input& input, const Request& request, Layout& layout) {
    const Header& header = layout.header;
    std::set<std::size_t> needed;
    for (const Wanted& wanted : request.columns) {
        needed.insert(header.position_of(wanted.name));
    }
    std::vector<std::size_t> unasked;
    for (std::size_t i = 0; i < header.names.size() && request.all_others; ++i) {
        if (header.names[i].empty() || needed.insert(i).second) {
            unasked.push_back(i);
        }
    }

    const std::vector<Evidence> evidence = survey(input, layout, needed);
    const char others = common_mark(evidence);
    const auto take = [&](const Wanted& wanted) {
        const std::size_t position = header.position_of(wanted.name); // It refuses a twin.
        const Evidence& column = evidence[position];
        const Notation own = notation_of(column, others, header.separator);
        const Notation notation =
            wanted.trained ? as_trained(own, *wanted.trained, column, others) : own;
        const std::string& open =
            notation.decimal_mark == '.' ? column.open_comma : column.open_point;
        layout.columns.push_back({header.names[position], position,
                                  wanted.kind.value_or(column.kind()), notation,
                                  notation.thousands ? open : "", wanted.trained.has_value()});
    };
    std::for_each(request.columns.begin(), request.columns.end(), take);
    for (const std::size_t i : unasked) {
        const std::string& name = header.names[i];
        if (name.empty()) {
            if (evidence[i].present > 0) {
                layout.left_out.push_back("column " + std::to_string(i + 1) +
                                          ", which has no name");
            }
        } else if (evidence[i].present == 0) {
            layout.left_out.push_back(in_quotes(name) + ", which has no values");
        } else if (evidence[i].is_identifier()) {
            layout.left_out.push_back(in_quotes(name) + ", whose text looks like identifiers");
        } else {
            take({name});
        }
    }
}

} // namespace regress::csv
