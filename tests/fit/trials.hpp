// Made-up tables, and predictions from them, for the suites that put intervals on trial.
#pragma once

#include "fits.hpp"
#include "output/predictions.hpp"

#include <regress/learning/random.hpp>

#include <boost/algorithm/string.hpp>
#include <boost/random/normal_distribution.hpp>

namespace regress::test {

inline Names split(const std::string& text, const char* separators) {
    Names parts;
    return boost::split(parts, text, boost::is_any_of(separators));
}

inline double bell(Generator& generator) {
    return boost::random::normal_distribution<double>()(generator);
}

inline std::string table_of(std::string text, int rows,
                            const std::function<std::string(int)>& row) {
    for (int n = 0; n < rows; ++n) {
        text += "\n" + row(n);
    }
    return text;
}

inline fit::Settings on_threads(std::size_t threads, bool classical = false) {
    fit::Settings settings;
    settings.resources.workers.threads = threads;
    settings.classical = classical;
    settings.for_predictions = true;
    settings.interval = fit::IntervalKind::confidence;
    return settings;
}

struct Answers {
    std::map<std::string, std::string> cells; // Of the first row, by column.
    std::string summary;

    double operator[](const std::string& column) const { return std::stod(cells.at(column)); }
};

inline Answers answers(const fit::Result& result, const std::string& rows,
                       fit::IntervalKind interval = fit::IntervalKind::prediction) {
    const fit::Predictions predictions(csv::Input::of_text(rows, "rows"), result, interval);
    std::string text;
    predictions.write_csv([&](const std::string& part) { text += part; });
    const Names lines = split(text, "\n");
    const Names names = split(lines[0], ",");
    Answers made{{}, predictions.summary()};
    for (std::size_t j = 0; j < names.size(); ++j) {
        made.cells[names[j]] = split(lines[1], ",").at(j);
    }
    return made;
}

} // namespace regress::test
