#include "output/predictions.hpp"

#include <regress/support/error.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace regress::fit {

namespace {

// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
std::string text_cell(std::string text) {
    if (text.find_first_of("=+-@") == 0 && !csv::readings_of(text).point) {
        text.insert(0, "'");
    }
    if (text.find_first_of(",;\"") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char byte : text) {
        quoted.append(byte == '"' ? 2 : 1, byte);
    }
    return quoted + '"';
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

// One column of the output that repeats one of the input.
struct Echo {
    std::size_t source;
    std::vector<std::string> labels; // As cells.
};

} // namespace

Predictions::Predictions(csv::Input table, const Model& model, const Resources& resources)
    : model_(model), workers_(resources.workers),
      data_(read_more(std::move(table), model.design, Purpose::predict, resources)) {
    std::size_t row = 0;
    for_each_example(model, data_, {0, data_.pieces.size()}, 1, [&](const Example& example) {
        ++row;
        if (!std::isfinite(example.predicted) &&
            std::none_of(example.cells.begin() + 1, example.cells.end(),
                         [](double cell) { return std::isnan(cell); })) {
            throw Error(data_.layout.header.source + ": the prediction for row " +
                        std::to_string(row) + " is too large to compute");
        }
    });
}

void Predictions::write_csv(const std::function<void(const std::string&)>& write) const {
    const Design& design = model_.design;
    std::vector<Echo> echoes;
    std::string header;
    for (std::size_t source = 1; source < design.sources.size(); ++source) {
        const SourceColumn& column = design.sources[source];
        // `x + factor(x)` reads one column twice.
        if (std::none_of(echoes.begin(), echoes.end(), [&](const Echo& echo) {
                return design.sources[echo.source].name == column.name;
            })) {
            header += text_cell(column.name) + ',';
            echoes.push_back({source, column.levels.names()});
            for (std::string& label : echoes.back().labels) {
                label = text_cell(label);
            }
        }
    }
    write(header + text_cell("predicted_" + design.features.back().name) + '\n');

    const std::vector<Stripe> stripes = data_.stripes(1);
    workers_.each("predicting", stripes.size(), [&](std::size_t index, const InTurn& in_turn) {
        std::string text;
        for_each_example(model_, data_, stripes[index], 1, [&](const Example& example) {
            for (const auto& [source, labels] : echoes) {
                const double cell = example.cells[source];
                if (labels.empty() || std::isnan(cell)) {
                    append_number(text, cell);
                } else {
                    text += labels[static_cast<std::size_t>(cell)];
                }
                text += ',';
            }
            append_number(text, example.predicted);
            text += '\n';
        });
        in_turn([&] { write(text); });
    });
}

} // namespace regress::fit
