/// @file
/// Saving a figure, for a program of your own.
#pragma once

#include <regress/presentation/figure.hpp>

namespace regress {

/// Has gnuplot draw the figure as an SVG file, which any browser shows, and makes its folder if
/// there is none. Throws Error if `path` does not end in `.svg`, or if drawing or writing fails.
void save_figure(const Figure& figure, const std::string& path);

} // namespace regress
