// Where the harness meets the system that it runs on: native.cpp, or in a browser
// ../wasi/harness.cpp.
#pragma once

#include <exception>
#include <string>

namespace regress::check {

// The harness gives the system these two.

// Ends the check once its cases have run.
[[noreturn]] void conclude(bool all_passed);

// Ends the check after a throw. `thrown` is null if that was of no std::exception.
[[noreturn]] void end_by_exception(const std::exception* thrown);

// The system gives these, and the draw() of result.hpp.

// The whole of a check's `main`.
[[noreturn]] void run_cases(const char* program);

// A sentence to append, or nothing where that cannot be done.
std::string how_to_get_the_real_table();

} // namespace regress::check
