/// @file
/// A comparison of two formulas, in words.
#pragma once

#include "solver/comparison.hpp"

namespace regress::fit {

/// What the candidates are called.
inline constexpr std::array<const char*, 2> ordinals = {"first", "second"};

/// Which formula to prefer, and why.
std::string verdict_on(const Comparison& comparison);

/// Both formulas, their errors, the verdict and the F test, for a terminal.
std::string summary_of(const Comparison& comparison);

} // namespace regress::fit
