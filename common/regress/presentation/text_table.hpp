/// @file
/// Tables for people to read.
#pragma once

#include <string>
#include <vector>

namespace regress {

/// Rows of cells, the first row being the header.
using TextTable = std::vector<std::vector<std::string>>;

/// The number with this many decimals, thousands separated by commas: `12,345.6`.
/// From 10¹² up it is written as `1.23e+12`.
std::string fixed(double value, int decimals = 1);

/// The table in aligned columns: the first to the left, the others to the right.
std::string aligned(const TextTable& table);

} // namespace regress
