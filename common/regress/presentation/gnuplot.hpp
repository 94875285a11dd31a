/// @file
/// Turning figures into SVG.
#pragma once

#include <regress/presentation/figure.hpp>

namespace regress {

/// The SVG text of each figure, from one run of gnuplot. Throws Error if that fails.
std::vector<std::string> render(const std::vector<Figure>& figures);

} // namespace regress
