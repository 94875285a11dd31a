#include "output/predictions.hpp"

#include "output/summary.hpp"
#include "rows/evaluation.hpp"

#include <regress/learning/distributions.hpp>
#include <regress/support/error.hpp>

#include <cctype>
#include <charconv>

namespace regress::fit {

namespace {

// Whether a spreadsheet would run the cell. A sign before an amount, as in -3, -$5 or -2 kg, is
// harmless: it takes an operator, a bracket or a name to make a formula of it.
bool looks_like_formula(std::string_view cell) {
    if (cell.empty() || (cell[0] != '+' && cell[0] != '-')) {
        return !cell.empty() && (cell[0] == '=' || cell[0] == '@');
    }
    const auto first = std::find_if(cell.begin(), cell.end(),
                                    [](unsigned char byte) { return std::isalnum(byte) != 0; });
    const bool is_amount = first != cell.end() && *first <= '9' &&
                           cell.find_first_of("=+-*/^&|!<>@:;([{\"", 1) == cell.npos;
    return !is_amount && !csv::readings_of(cell).point && !csv::readings_of(cell).comma;
}

// An apostrophe tells a spreadsheet that a cell is text.
void append_cell(std::string& text, const csv::Cell& cell) {
    const bool needs_quotes = std::any_of(cell.text.begin(), cell.text.end(), [](char byte) {
        return byte == ',' || byte == ';' || byte == '\t' || byte == '"' ||
               csv::is_line_end(byte);
    });
    if (needs_quotes) {
        text += '"';
    }
    if (looks_like_formula(cell.text)) {
        text += '\'';
    }
    for (const char byte : cell.text) {
        text += byte;
        if (byte == '"' && !cell.quoted) { // In a quoted cell it is doubled already.
            text += byte;
        }
    }
    text += needs_quotes ? "\"," : ",";
}

void append_number(std::string& text, double number) {
    std::array<char, 32> digits{'N', 'A'};
    char* const end = std::isfinite(number)
                          ? std::to_chars(digits.data(), &digits.back(), number).ptr
                          : digits.data() + 2;
    text.append(digits.data(), end) += ',';
}

// How the output starts each of the block's rows. A NUL, which no table holds, follows each.
std::vector<char> repeat_rows(const csv::Layout& layout, const csv::Chunk& chunk,
                              const csv::Block& block) {
    std::string text;
    const auto repeat = [&](std::size_t, std::vector<csv::Cell>& cells) {
        cells.resize(layout.header.names.size());
        for (const csv::Cell& cell : cells) {
            append_cell(text, cell);
        }
        text += '\0';
    };
    for_each_record(layout, chunk, block.lines.data(), block.size(), repeat);
    return {text.begin(), text.end()};
}

// The input's names, and then ours, which get a number if the input has them already.
std::string header_of(const std::vector<std::string>& names, const DesignMatrix& design,
                      IntervalKind interval) {
    std::set<std::string> taken(names.begin(), names.end());
    std::string header;
    for (const std::string& name : names) {
        append_cell(header, {name});
    }
    const auto add = [&](const std::string& name) {
        append_cell(header, {unique_name(name, taken)});
    };
    const std::string& left_side = design.features.back().name;
    if (can_undo(design)) {
        add("predicted_" + as_typed(design.sources[0].name));
    }
    add("predicted_" + left_side);
    if (interval != IntervalKind::none) {
        add("low");
        add("high");
        if (can_undo(design)) {
            add("low_" + left_side);
            add("high_" + left_side);
        }
    }
    header.back() = '\n';
    return header;
}

// An interval's ends in the target's own units. A falling transform swaps them. An end is NaN if
// the interval reaches a value that the transform never takes, as 1/y never takes 0.
void append_undone_ends(std::string& text, const DesignMatrix& design, const Example& row,
                        double reach) {
    const auto at = [&](double step) {
        return undone(design, row.predicted + step, row.cells);
    };
    const double middle = at(0);
    const double upwards = at(1e-6 * reach) < at(-1e-6 * reach) ? -reach : reach;
    const double low = at(-upwards);
    const double high = at(upwards);
    append_number(text, low <= middle ? low : NAN);
    append_number(text, high >= middle ? high : NAN);
}

// Leverage finds an unheard-of mix of ordinary numbers. But ridge has none, and one odd training
// row can set its bar too high, so each number is also held to its own range.
bool is_far(const Result& result, const Example& row) {
    for (std::size_t source = 1; source < result.ranges.size(); ++source) {
        const auto [least, greatest] = result.ranges[source];
        const double cell = row.cells[source];
        if (result.model.design.sources[source].kind == csv::Kind::number &&
            std::max(least - cell, cell - greatest) > (greatest - least) / 2) {
            return true;
        }
    }
    return row.leverage > 2 * result.inference.largest_leverage;
}

// How many rows there are of some kind, and the first few.
struct Lines {
    std::size_t count = 0;
    std::vector<std::string> first{};

    void add(const Example& row) {
        if (++count <= most_named) {
            first.push_back("line " + std::to_string(row.line));
        }
    }
    [[nodiscard]] std::string listed() const { return csv::listed(first, most_named, count); }
};

// Goes through the rows once, to sum them up. Throws Error for one that has no finite prediction.
Notes survey_of(const Dataset& data, const Result& result, IntervalKind interval) {
    const DesignMatrix& design = result.model.design;
    const bool undoes = can_undo(design);
    std::size_t incomplete = 0;
    Lines undetermined;
    Lines far;
    std::size_t row = 0;
    const auto check = [&](const Example& example) {
        ++row;
        const double own = undoes ? undone(design, example.predicted, example.cells) : 0;
        if (std::any_of(example.cells.begin() + 1, example.cells.end(),
                        [](double cell) { return std::isnan(cell); })) {
            ++incomplete;
        } else if (!std::isfinite(example.predicted) || std::isinf(own)) {
            throw Error(fmt::format("{}: the prediction for row {} is too large to compute",
                                    data.layout.header.source, row));
        } else if (!example.is_determined) {
            undetermined.add(example);
        } else if (is_far(result, example)) {
            far.add(example);
        }
    };
    for (std::size_t group = 0; group < data.row_groups.size(); ++group) {
        for_each_example(result.model, data, group, check);
    }

    const std::string& footnote = data.layout.footnote;
    const std::size_t unanswered = incomplete + (design.fills_gaps() ? 0 : undetermined.count);
    Notes notes = {fmt::format(
        "{}: {} predicted, {} NA{}{}{}.", data.layout.header.source,
        count(data.tally.rows - unanswered), count(unanswered),
        incomplete > 0 && unanswered > incomplete ? ", " + count(incomplete) + " of them" : "",
        missing_cells(data.layout.columns, data.tally.missing),
        footnote.empty() ? "" : "; skipped under the table: " + csv::in_quotes(footnote))};
    note_fills("these rows", data.layout.columns, data.fills, notes);
    const char* const doubt =
        " So those predictions are doubtful, and take such a weight as 0.";
    notes.add_if(undetermined.count > 0,
                 fmt::format("The training rows cannot determine a prediction for {}. In all "
                             "of them, other features gave {}; there they do not.{}",
                             undetermined.listed(), csv::listed(result.redundant, most_named),
                             design.fills_gaps() ? doubt : ""));
    notes.add_if(far.count > 0, "Far from every training row: " + far.listed() +
                                    ". Nothing shows that the formula still holds there.");
    const bool assumes_even_noise =
        interval == IntervalKind::prediction ||
        (interval == IntervalKind::confidence && result.inference.is_classical);
    notes.add_if(assumes_even_noise && result.inference.has_uneven_noise,
                 "The noise is uneven, so low and high are doubtful: too close for the noisier "
                 "rows, and too far apart for the rest.");
    return notes;
}

// Half a row's interval. The noise alone would give `noise_reach`.
double reach_for(const Example& row, const Result& result, IntervalKind interval,
                 double noise_reach) {
    if (interval == IntervalKind::confidence) {
        return result.inference.is_classical ? noise_reach * std::sqrt(row.leverage)
                                             : row.confidence;
    }
    const double classical = noise_reach * std::sqrt(row.leverage + 1);
    return result.clusters().are_rows()
               ? classical
               : std::fmax(classical, std::hypot(noise_reach, row.confidence));
}

} // namespace

Predictions::Predictions(csv::Input table, const Result& result, IntervalKind interval,
                         const Resources& resources)
    : result_(result), interval_(interval), workers_(resources.workers),
      data_(read_more(std::move(table), result.model.design, resources, repeat_rows)),
      summary_(survey_of(data_, result, interval).lines()) {}

void Predictions::write_csv(const std::function<void(const std::string&)>& write) const {
    const DesignMatrix& design = result_.model.design;
    const bool undoes = can_undo(design);
    const bool answers_all = design.fills_gaps();
    const double noise_reach =
        t_critical(static_cast<double>(result_.inference.spare_rows)) * result_.inference.noise;
    const auto append_answers = [&](std::string& text, const Example& row) {
        const double predicted = row.is_determined || answers_all ? row.predicted : NAN;
        if (undoes) {
            append_number(text, undone(design, predicted, row.cells));
        }
        append_number(text, predicted);
        if (interval_ != IntervalKind::none) {
            const double reach =
                row.is_determined ? reach_for(row, result_, interval_, noise_reach) : NAN;
            if (undoes) {
                append_undone_ends(text, design, row, reach);
            }
            append_number(text, row.predicted - reach);
            append_number(text, row.predicted + reach);
        }
        text.back() = '\n';
    };
    const auto text_of = [&](std::size_t group) {
        std::vector<char> buffer;
        const char* row = data_.store->get(data_.row_groups[group].text, buffer);
        std::string text;
        for_each_example(result_.model, data_, group, [&](const Example& example) {
            const std::string_view cells = row;
            row += cells.size() + 1;
            text += cells;
            append_answers(text, example);
        });
        return text;
    };
    write(header_of(data_.layout.header.names, design, interval_));
    workers_.each("predicting", data_.row_groups.size(), text_of, write);
}

} // namespace regress::fit
