#include "formula/levels.hpp"

#include <regress/data/csv/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace regress::fit {

namespace {

// Labels like "70 kg" and dates keep their spelling.
std::optional<double> bare_number(const std::string& label, const csv::Notation& notation) {
    return csv::number_in(label, {notation.decimal_mark, notation.thousands});
}

std::string name_of(double number) {
    return fmt::format("{}", number + 0.0); // Adding 0 turns -0 into 0.
}

} // namespace

Levels::Levels(const std::vector<std::string>& labels, const csv::Notation& notation) {
    std::set<double> numbers;
    are_numbers_ = std::all_of(labels.begin(), labels.end(), [&](const std::string& label) {
        const std::optional<double> number = bare_number(label, notation);
        numbers.insert(number.value_or(0));
        return number && std::abs(*number) < 1e15; // Longer codes could share a double.
    });
    if (are_numbers_) {
        std::transform(numbers.begin(), numbers.end(), std::back_inserter(names_), name_of);
        return;
    }
    std::map<std::string, std::string> sorted; // No key holds a NUL, so that can join three.
    for (const std::string& label : labels) {
        std::string key = csv::dictionary_key(label) + '\0' + csv::folded(label) + '\0';
        for (const char byte : label) { // With its case swapped.
            key += csv::is_ascii_letter(byte) ? static_cast<char>(byte ^ ' ') : byte;
        }
        sorted[key] = label;
    }
    for (const auto& [key, label] : sorted) {
        names_.push_back(label);
    }
}

std::optional<std::size_t> Levels::find(const std::string& label,
                                        const csv::Notation& notation) const {
    const auto number = are_numbers_ ? bare_number(label, notation) : std::nullopt;
    const auto found =
        std::find(names_.begin(), names_.end(), number ? name_of(*number) : label);
    const auto level = static_cast<std::size_t>(found - names_.begin());
    return found == names_.end() ? std::nullopt : std::optional(level);
}

} // namespace regress::fit
