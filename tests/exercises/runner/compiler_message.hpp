// Cuts what g++, clang and the linker say down to what a reader needs.
#pragma once

#include "judge.hpp"

namespace exercises {

// The reader's own line, and the first error with uBLAS's types under the book's names.
Verdict explain_compile_error(const std::string& log, const std::filesystem::path& answer);

// Which function the check could not find.
Verdict explain_link_error(const std::string& log);

} // namespace exercises
