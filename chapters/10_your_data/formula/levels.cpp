#include "formula/levels.hpp"

#include <regress/data/csv/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace regress::fit {

Levels::Levels(const std::vector<std::string>& labels, csv::Notation notation) {
    std::set<double> numbers;
    const bool numeric = std::all_of(labels.begin(), labels.end(), [&](const auto& label) {
        const std::optional<double> number = csv::number_in(label, notation);
        numbers.insert(number.value_or(0) + 0.0);  // Adding 0 turns -0 into 0.
        return number && std::abs(*number) < 1e15; // Longer codes could share a double.
    });
    if (numeric) {
        values_.assign(numbers.begin(), numbers.end());
        for (const double value : values_) {
            names_.push_back(fmt::format("{}", value));
        }
        return;
    }
    std::set<std::pair<std::string, std::string>> sorted;
    for (const std::string& label : labels) {
        sorted.emplace(csv::dictionary_key(label), label);
    }
    for (const auto& [key, label] : sorted) {
        names_.push_back(label);
    }
}

std::optional<std::size_t> Levels::find(const std::string& label,
                                        csv::Notation notation) const {
    const std::optional<double> number =
        values_.empty() ? std::nullopt : csv::number_in(label, notation);
    const auto level = static_cast<std::size_t>(
        number ? std::find(values_.begin(), values_.end(), *number) - values_.begin()
               : std::find(names_.begin(), names_.end(), label) - names_.begin());
    return level < names_.size() ? std::optional(level) : std::nullopt;
}

} // namespace regress::fit
