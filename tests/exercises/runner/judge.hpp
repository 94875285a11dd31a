// Compiles an answer, runs its check within limits, and says what happened.
#pragma once

#include <catalogue.hpp>

namespace exercises {

struct Verdict {
    enum class Kind { solved, wrong, does_not_compile };
    Kind kind;
    std::string evidence;  // Laid out in lines: the call and its results, or the faulty line.
    std::string diagnosis; // One paragraph.
    std::string printed;   // The start of what the answer printed.

    [[nodiscard]] bool solved() const { return kind == Kind::solved; }
};

// The book's own starters and solutions must be free of warnings; a reader's file need not be.
enum class Warnings { allowed, are_errors };

Verdict judge(const Exercise& exercise, const std::filesystem::path& answer,
              Warnings warnings = Warnings::allowed);

// Whether this very text, with the same headers, has passed today's check before. That record is
// only a cache in the build folder: the reader's progress is the workbook itself.
bool known_to_be_solved(const Exercise& exercise, const std::filesystem::path& answer);

// Whether the answer passes. It is judged unless it is the starter, or known to be solved.
bool is_solved(const Exercise& exercise, const std::filesystem::path& answer);

} // namespace exercises
