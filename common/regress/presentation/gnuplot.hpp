/// @file
/// Turning figures into SVG.
#pragma once

#include <regress/presentation/figure.hpp>
#include <regress/support/process.hpp>

namespace regress {

/// One run of gnuplot. It starts at once, and so loads while the caller works out its figures.
class Renderer {
public:
    /// Throws Error if there is no gnuplot.
    Renderer();

    /// The SVG text of each figure. Call it once. Throws Error if gnuplot fails.
    std::vector<std::string> render(const std::vector<Figure>& figures);

private:
    ScratchFolder scratch_;
    Process gnuplot_;
};

/// The same with a Renderer of its own.
std::vector<std::string> render(const std::vector<Figure>& figures);

} // namespace regress
