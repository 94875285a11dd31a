/// @file
/// Tables for people to read.
#pragma once

#include <regress/presentation/numbers.hpp>

#include <string>
#include <vector>

namespace regress {

/// Rows of cells, the first row being the header.
using TextTable = std::vector<std::vector<std::string>>;

/// How wide UTF-8 text is in a terminal, where a Chinese character takes two columns.
std::size_t columns_taken(const std::string& text);

/// The table in aligned columns: the first to the left, the others to the right.
std::string aligned(const TextTable& table);

} // namespace regress
