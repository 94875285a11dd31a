#include "formula/levels.hpp"

#include <regress/data/csv/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace regress::fit {

namespace {

// Labels like "70 kg" and dates keep their spelling.
std::optional<double> bare_number(const std::string& label, const csv::Notation& notation) {
    return csv::number_in(label, {notation.decimal_mark, notation.thousands});
}

} // namespace

Levels::Levels(const std::vector<std::string>& labels, const csv::Notation& notation) {
    std::set<double> numbers;
    const bool numeric = std::all_of(labels.begin(), labels.end(), [&](const auto& label) {
        const std::optional<double> number = bare_number(label, notation);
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
    std::set<std::tuple<std::string, std::string, std::string, std::string>> sorted;
    for (const std::string& label : labels) {
        std::string swapped_case = label;
        for (char& byte : swapped_case) {
            byte = csv::is_ascii_letter(byte) ? static_cast<char>(byte ^ ' ') : byte;
        }
        sorted.emplace(csv::dictionary_key(label), csv::folded(label), swapped_case, label);
    }
    for (const auto& entry : sorted) {
        names_.push_back(std::get<3>(entry));
    }
}

std::optional<std::size_t> Levels::find(const std::string& label,
                                        const csv::Notation& notation) const {
    const auto place_in = [](const auto& all, const auto& wanted) {
        const auto place =
            static_cast<std::size_t>(std::find(all.begin(), all.end(), wanted) - all.begin());
        return place < all.size() ? std::optional(place) : std::nullopt;
    };
    const std::optional<double> number =
        values_.empty() ? std::nullopt : bare_number(label, notation);
    return number ? place_in(values_, *number) : place_in(names_, label);
}

} // namespace regress::fit
