/// @file
/// The figures that the lecture prints, to compare ours with. Its errors are in the measure of
/// lecture_error().
#pragma once

#include <regress/data/designs.hpp>
#include <regress/learning/model.hpp>

#include <array>

namespace regress {

/// Its best line.
inline constexpr Line printed_line{-188.4, 2.67};

/// Its errors for the polynomials of degree 1 to 5.
inline constexpr std::array<Errors, 5> printed_by_degree{
    {{31.9, 35.0}, {15.4, 18.4}, {15.3, 18.1}, {14.9, 28.8}, {12.8, 232.1}}};

inline constexpr Errors printed_for_lines{3.8, 14.3}; ///< Its errors for a line per species.
inline constexpr Errors printed_for_full{1.9, 102.3}; ///< Its errors for the full model.

/// Its errors for ridge. Element `k` is for @f$ \lambda = 100^k @f$, which it calls @f$ 10^k @f$.
inline constexpr std::array<Errors, 6> printed_by_lambda{
    {{2.3, 68.7}, {3.5, 25.7}, {4.1, 11.1}, {5.6, 12.8}, {6.3, 18.7}, {8.5, 26.8}}};

} // namespace regress
