#include "output/predictions.hpp"

#include "output/summary.hpp"
#include "output/wording.hpp"
#include "rows/evaluation.hpp"

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/learning/distributions.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace regress::fit {

namespace {

constexpr std::size_t npos = std::string_view::npos;

// Whether a spreadsheet would run the cell. A sign before an amount, as in -3, -$5 or -2 kg, is
// harmless: it takes an operator, a bracket or a name to make a formula of it.
bool looks_like_formula(std::string_view cell) {
    if (cell.empty() || (cell[0] != '+' && cell[0] != '-')) {
        return !cell.empty() && (cell[0] == '=' || cell[0] == '@');
    }
    const auto first = std::find_if(cell.begin(), cell.end(),
                                    [](unsigned char byte) { return std::isalnum(byte) != 0; });
    const bool is_amount = first != cell.end() && *first <= '9' &&
                           cell.find_first_of("=+-*/^&|!<>@:;([{\"", 1) == npos;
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
std::string header_of(std::vector<std::string> names, const DesignMatrix& design,
                      IntervalKind interval) {
    const auto add = [&](const std::string& wanted) {
        std::string name = wanted;
        for (int copy = 2; std::count(names.begin(), names.end(), name) > 0; ++copy) {
            name = fmt::format("{} ({})", wanted, copy);
        }
        names.push_back(name);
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
    std::string header;
    for (const std::string& name : names) {
        append_cell(header, {name});
    }
    header.back() = '\n';
    return header;
}

// An interval's ends in the target's own units. A falling transform swaps them. An end is NaN if
// the interval reaches a value that the transform never takes, as 1/y never takes 0.
std::pair<double, double> undone_ends(const DesignMatrix& design, const Example& row,
                                      double reach) {
    const auto at = [&](double step) {
        return undone(design, row.predicted + step, row.cells);
    };
    const double middle = at(0);
    const double upwards = at(1e-6 * reach) < at(-1e-6 * reach) ? -reach : reach;
    const double low = at(-upwards);
    const double high = at(upwards);
    return {low <= middle ? low : NAN, high >= middle ? high : NAN};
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

} // namespace

Predictions::Predictions(csv::Input table, const Result& result, IntervalKind interval,
                         const Resources& resources)
    : result_(result), interval_(interval),
      reach_(t_critical(static_cast<double>(result.inference.spare_rows)) *
             result.inference.noise),
      undoes_(can_undo(result.model.design)), answers_all_(result.model.design.fills_gaps()),
      workers_(resources.workers),
      data_(read_more(std::move(table), result.model.design, resources, repeat_rows)) {
    std::size_t row = 0;
    const auto check = [&](const Example& example) {
        const double own =
            undoes_ ? undone(result.model.design, example.predicted, example.cells) : 0;
        if (std::any_of(example.cells.begin() + 1, example.cells.end(),
                        [](double cell) { return std::isnan(cell); })) {
            ++incomplete_rows_;
        } else if (!std::isfinite(example.predicted) || std::isinf(own)) {
            throw Error(data_.layout.header.source + ": the prediction for row " +
                        std::to_string(row + 1) + " is too large to compute");
        } else if (!example.is_determined) {
            undetermined_.add(example.line);
        } else if (is_far(result, example)) {
            far_.add(example.line);
        }
        ++row;
    };
    for (std::size_t group = 0; group < data_.row_groups.size(); ++group) {
        for_each_example(result.model, data_, group, check);
    }
}

void Predictions::Lines::add(std::size_t line) {
    if (++count <= most_named) {
        first.push_back(fmt::format("line {}", line));
    }
}

std::string Predictions::summary() const {
    const std::string& footnote = data_.layout.footnote;
    const std::size_t unanswered = incomplete_rows_ + (answers_all_ ? 0 : undetermined_.count);
    const bool has_both = incomplete_rows_ > 0 && unanswered > incomplete_rows_;
    std::string text = fmt::format(
        "{}: {} predicted, {} NA{}{}{}.\n", data_.layout.header.source,
        count(data_.tally.rows - unanswered), count(unanswered),
        has_both ? ", " + count(incomplete_rows_) + " of them" : "",
        missing_cells(data_.layout.columns, data_.tally.missing),
        footnote.empty() ? "" : "; skipped under the table: " + csv::in_quotes(footnote));
    for (const std::string& note :
         notes_on_fills("these rows", data_.layout.columns, data_.fills)) {
        text += note + '\n';
    }
    if (undetermined_.count > 0) {
        text += fmt::format(
            "The training rows cannot determine a prediction for {}. In all of them, other "
            "features gave {}; there they do not.{}\n",
            csv::listed(undetermined_.first, most_named, undetermined_.count),
            csv::listed(result_.redundant, most_named),
            answers_all_ ? " So those predictions are doubtful, and take such a weight as 0."
                         : "");
    }
    if (far_.count > 0) {
        text +=
            "Far from every training row: " + csv::listed(far_.first, most_named, far_.count) +
            ". Nothing shows that the formula still holds there.\n";
    }
    if (result_.inference.has_uneven_noise &&
        (interval_ == IntervalKind::prediction ||
         (interval_ == IntervalKind::confidence && result_.inference.is_classical))) {
        text += "The noise is uneven, so low and high are doubtful: too close for the noisier "
                "rows, and too far apart for the rest.\n";
    }
    return text;
}

double Predictions::reach_for(const Example& row) const {
    if (interval_ == IntervalKind::confidence) {
        return result_.inference.is_classical ? reach_ * std::sqrt(row.leverage)
                                              : row.confidence;
    }
    const double classical = reach_ * std::sqrt(row.leverage + 1);
    return result_.clusters().are_rows()
               ? classical
               : std::fmax(classical, std::hypot(reach_, row.confidence));
}

void Predictions::append_answers(std::string& text, const Example& row) const {
    const DesignMatrix& design = result_.model.design;
    const double predicted = row.is_determined || answers_all_ ? row.predicted : NAN;
    if (undoes_) {
        append_number(text, undone(design, predicted, row.cells));
    }
    append_number(text, predicted);
    if (interval_ != IntervalKind::none) {
        const double reach = row.is_determined ? reach_for(row) : NAN;
        if (undoes_) {
            const auto [low, high] = undone_ends(design, row, reach);
            append_number(text, low);
            append_number(text, high);
        }
        append_number(text, row.predicted - reach);
        append_number(text, row.predicted + reach);
    }
    text.back() = '\n';
}

void Predictions::write_csv(const std::function<void(const std::string&)>& write) const {
    write(header_of(data_.layout.header.names, result_.model.design, interval_));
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
    workers_.each("predicting", data_.row_groups.size(), text_of, write);
}

} // namespace regress::fit
