/// @file
/// Numbers and notes, as the summary words them.
#pragma once

#include "solver/inference.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/learning/uncertainty.hpp>
#include <regress/presentation/numbers.hpp>

#include <fmt/format.h>

namespace regress::fit {

/// Six digits, or "n/a" for NaN.
inline std::string figure(double value) {
    return std::isnan(value) ? "n/a" : fmt::format("{:.6g}", value);
}

/// As "21.4 to 27.96".
inline std::string from_to(Interval bar) {
    return fmt::format("{:.4g} to {:.4g}", bar.low, bar.high);
}

/// As "12,345".
inline std::string count(std::size_t number) {
    return fixed(static_cast<double>(number), 0);
}

/// As "1 row" or "2 rows".
inline std::string rows(std::size_t number) {
    return count(number) + (number == 1 ? " row" : " rows");
}

/// Sentences for the reader, each of which is there only if it applies.
struct Notes : std::vector<std::string> {
    using vector::vector;

    /// Adds a sentence, if it applies.
    void add_if(bool applies, const std::string& sentence) {
        if (applies) {
            push_back(sentence);
        }
    }

    /// Adds a sentence about the first few items, if there are any. They stand for its `{}`.
    void add_about(const std::vector<std::string>& items, const std::string& sentence,
                   std::size_t most = most_named) {
        add_if(!items.empty(), fmt::format(fmt::runtime(sentence), csv::listed(items, most)));
    }

    /// For a terminal: a line for each.
    [[nodiscard]] std::string lines() const {
        std::string text;
        for (const std::string& sentence : *this) {
            text += sentence + '\n';
        }
        return text;
    }
};

} // namespace regress::fit
