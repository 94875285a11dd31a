/// @file
/// The categories of a column, in R's order. The first is the baseline.
#pragma once

#include <regress/data/csv/layout.hpp>

namespace regress::fit {

/// The distinct values of a categorical column.
class Levels {
public:
    /// No levels, as for a column of numbers.
    Levels() = default;

    /// If every label is a number, they are sorted by value, and `1` and `1.0` are one level.
    /// Otherwise they are sorted as in a dictionary, where case and accents only break ties,
    /// and small letters come before capitals.
    Levels(const std::vector<std::string>& labels, const csv::Notation& notation);

    /// Adds a last level, `NA`, for the missing cells.
    void add_missing() { names_.emplace_back("NA"); }

    /// What each level is called.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

    /// The level that a label stands for, in a file that writes numbers in this notation.
    [[nodiscard]] std::optional<std::size_t> find(const std::string& label,
                                                  const csv::Notation& notation) const;

private:
    std::vector<std::string> names_;
    bool are_numbers_ = false;
};

} // namespace regress::fit
