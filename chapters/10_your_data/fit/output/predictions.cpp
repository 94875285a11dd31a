#include "output/predictions.hpp"

#include "output/summary.hpp"
#include "rows/evaluation.hpp"

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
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
    std::array<char, 32> digits{};
    char* const end = std::to_chars(digits.begin(), digits.end(), number).ptr;
    if (std::isnan(number)) {
        text += "NA";
    } else {
        text.append(digits.data(), end);
    }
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
std::string header_of(std::vector<std::string> names, const Design& design) {
    const auto add = [&](const std::string& target) {
        std::string name = "predicted_" + target;
        for (int copy = 2; std::count(names.begin(), names.end(), name) > 0; ++copy) {
            name = fmt::format("predicted_{} ({})", target, copy);
        }
        names.push_back(name);
    };
    if (can_undo(design)) {
        add(as_typed(design.sources[0].name));
    }
    add(design.features.back().name);
    std::string header;
    for (const std::string& name : names) {
        append_cell(header, {name});
    }
    header.back() = '\n';
    return header;
}

} // namespace

Predictions::Predictions(csv::Input table, const Model& model, const Resources& resources)
    : model_(model), workers_(resources.workers),
      data_(
          read_more(std::move(table), model.design, Purpose::predict, resources, repeat_rows)) {
    const bool undoes = can_undo(model.design);
    std::size_t row = 0;
    for_each_example(model, data_, {0, data_.row_groups.size()}, [&](const Example& example) {
        ++row;
        const double own = undoes ? undone(model.design, example.predicted, example.cells) : 0;
        if (std::any_of(example.cells.begin() + 1, example.cells.end(),
                        [](double cell) { return std::isnan(cell); })) {
            ++incomplete_rows_;
        } else if (!std::isfinite(example.predicted) || std::isinf(own)) {
            throw Error(data_.layout.header.source + ": the prediction for row " +
                        std::to_string(row) + " is too large to compute");
        }
    });
}

std::string Predictions::summary() const {
    const auto count = [](std::size_t rows) { return fixed(static_cast<double>(rows), 0); };
    const std::string& footnote = data_.layout.footnote;
    return fmt::format(
        "{}: {} predicted, {} NA{}{}.\n", data_.layout.header.source,
        count(data_.tally.rows - incomplete_rows_), count(incomplete_rows_),
        missing_cells(model_.design.sources, data_.tally.missing),
        footnote.empty() ? "" : "; skipped under the table: " + csv::in_quotes(footnote));
}

void Predictions::write_csv(const std::function<void(const std::string&)>& write) const {
    write(header_of(data_.layout.header.names, model_.design));
    const bool undoes = can_undo(model_.design);
    workers_.each(
        "predicting", data_.row_groups.size(), [&](std::size_t i, const InTurn& in_turn) {
            std::vector<char> buffer;
            const char* row = data_.store->get(data_.row_groups[i].text, buffer);
            std::string text;
            for_each_example(model_, data_, {i, i + 1}, [&](const Example& example) {
                const std::string_view cells = row;
                row += cells.size() + 1;
                text += cells;
                if (undoes) {
                    append_number(text,
                                  undone(model_.design, example.predicted, example.cells));
                    text += ',';
                }
                append_number(text, example.predicted);
                text += '\n';
            });
            in_turn([&] { write(text); });
        });
}

} // namespace regress::fit
