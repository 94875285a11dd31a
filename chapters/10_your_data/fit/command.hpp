/// @file
/// The command line of regress-fit.
#pragma once

#include <regress/presentation/options.hpp>

namespace regress::fit {

/// The whole of `main`. With a file and a formula it fits them, and with neither it calls
/// `without_file`. Returns the exit status.
int run_fit(int argc, const char* const* argv,
            const std::function<void(const Arguments&)>& without_file);

} // namespace regress::fit
