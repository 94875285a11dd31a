/// @file
/// A result as one web page that needs no other file.
#pragma once

#include "fit.hpp"

namespace regress::fit {

/// The HTML for a result that was fitted with Settings::for_plots. It runs gnuplot.
std::string page_of(const Result& result, const std::optional<Scores>& test = std::nullopt);

} // namespace regress::fit
