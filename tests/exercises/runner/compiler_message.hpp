// Cuts what g++, clang and the linker say down to what a reader needs.
#pragma once

#include "verdict.hpp"

namespace exercises {

// The reader's own line, the first error with uBLAS's types under the book's names, and advice.
// The log calls the answer `file`.
Verdict explain_compile_error(const std::string& log, const std::string& file,
                              const Source& answer);

// Which function the check could not find.
Verdict explain_link_error(const std::string& log);

} // namespace exercises
