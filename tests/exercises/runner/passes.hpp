// Which answers have passed, so that they need not be judged again. This is only a cache in the
// build folder: the reader's progress is the workbook itself.
#pragma once

#include "toolchain.hpp"

#include <catalogue.hpp>

namespace exercises {

// Whether this very text, with the same headers, has passed today's check.
bool known_to_be_solved(const Exercise& exercise, const std::filesystem::path& answer);

// Records a pass, which holds for as long as the files that were compiled stay as they are.
void remember_pass(const Exercise& exercise, const std::filesystem::path& answer,
                   const Compilation& compilation);

void forget_pass(const std::filesystem::path& answer);

// The compiled answer of a build that is known to be solved, for later builds to call.
std::filesystem::path object_of_pass(const std::filesystem::path& answer);

} // namespace exercises
