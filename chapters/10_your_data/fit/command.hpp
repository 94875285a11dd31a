/// @file
/// The command line of regress-fit.
#pragma once

#include <regress/presentation/chapter.hpp>

namespace regress::fit {

/// The whole of `main`. With a file and a formula it fits them, and with neither it has `play`
/// play the chapter on the book's data. Returns the exit status.
int run_fit(int argc, const char* const* argv, const std::function<void(Chapter&)>& play);

} // namespace regress::fit
