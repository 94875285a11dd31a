/// @file
/// The columns of any table file, for a program of your own.
#pragma once

#include <regress/data/csv/input.hpp>
#include <regress/learning/features.hpp>

#include <map>

namespace regress {

/// The columns that were asked for, each with an element for every row of the file.
class NamedColumns {
public:
    /// Reads them, as read_columns() does.
    NamedColumns(csv::Input input, const Labels& number_names, const Labels& label_names);

    /// A column of numbers. A missing cell is NaN, which `std::isnan` detects.
    /// Throws Error unless it was asked for as numbers.
    [[nodiscard]] Vector numbers(const std::string& name) const;

    /// A column of labels. A missing cell is an empty string.
    /// Throws Error unless it was asked for as labels.
    [[nodiscard]] Labels labels(const std::string& name) const;

private:
    std::string source_;
    std::map<std::string, Vector> numbers_;
    std::map<std::string, Labels> labels_;
};

/// Reads columns by their names: `read_columns("flats.csv", {"area", "price"}, {"district"})`.
/// A row with missing cells keeps its place, and rows of totals are not looked for. `encoding` is
/// a name that iconv knows, such as `big5`; empty means UTF-8.
/// Throws an Error that names the line and column of a mistake.
NamedColumns read_columns(const std::string& path, const Labels& number_names,
                          const Labels& label_names = {}, const std::string& encoding = "");

} // namespace regress
