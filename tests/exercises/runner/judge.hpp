// Compiles an answer, runs its check within limits, and says what happened.
#pragma once

#include "passes.hpp"
#include "report.hpp"

namespace exercises {

// The book's own starters and solutions must be free of warnings; a reader's file need not be.
enum class Warnings { allowed, are_errors };

// Judges the answer, and plays a solved build on the Pokémon. A build calls the earlier ones in the
// same folder, where they are solved.
Judgement judge(const Exercise& exercise, const std::filesystem::path& answer,
                Warnings warnings = Warnings::allowed);

// Whether the answer passes. It is judged unless it is the starter, or known to be solved.
bool is_solved(const Exercise& exercise, const std::filesystem::path& answer);

} // namespace exercises
