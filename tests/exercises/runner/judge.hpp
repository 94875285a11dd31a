// Compiles an answer, runs its check within limits, and says what happened. A build calls the
// earlier builds of a workbook where they are solved, and otherwise the book's.
#pragma once

#include "memo.hpp"
#include "report.hpp"

#include <catalogue.hpp>

namespace exercises {

// The book's own starters and solutions must be free of warnings; a reader's file need not be.
enum class Warnings { allowed, are_errors };

// Judges the answer, and plays a solved build on its chapter's data. Without a workbook, every earlier
// build is the book's.
Judgement judge(const Exercise& exercise, const std::filesystem::path& answer,
                const std::filesystem::path& workbook = {},
                Warnings warnings = Warnings::allowed);

// Whether the workbook's answer passes. It is judged unless it is untouched, or nothing that its
// last verdict came from has changed.
bool is_solved(const Exercise& exercise, const std::filesystem::path& workbook);

// Whether it has passed, and nothing has changed since.
bool known_to_be_solved(const Exercise& exercise, const std::filesystem::path& workbook);

// Whether the text has the starter's code. Its comments may differ, as an older starter's do.
bool is_untouched(const Exercise& exercise, const std::string& text);

std::filesystem::path answer_in(const std::filesystem::path& workbook,
                                const Exercise& exercise);

// A workbook's builds, in order.
struct Builds {
    std::vector<Exercise> solved;
    std::vector<Exercise> borrowed; // Those for which the book's code stands in.
    Words libraries;                // The solved ones, compiled as answers.

    // The book's code for the borrowed ones, as one library that this command compiles; or none.
    [[nodiscard]] Words stand_ins(const Words& command) const;
};

// All of them, or those that this exercise may call.
Builds builds_of(const std::filesystem::path& workbook, const Exercise* caller = nullptr);

Words names_of(const std::vector<Exercise>& exercises);

} // namespace exercises
