/// @file
/// The lines of text under a table, such as its source.
#pragma once

#include <regress/data/csv/header.hpp>

namespace regress::csv {

/// A footnote may take this many bytes at the end of a file.
inline constexpr std::size_t max_footnote_bytes = 1 << 16;

/// The footnote with which these lines end, or an empty view. At least one row stays above it.
std::string_view footnote_in(std::string_view lines, const Header& header);

} // namespace regress::csv
