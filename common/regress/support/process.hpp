/// @file
/// Running another program, with no shell in between.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace regress {

/// What a finished program left behind.
struct Finished {
    int status;      ///< Its exit status, or 128 plus the number of the signal that ended it.
    std::string out; ///< Its standard output.
    std::string err; ///< Its standard error.
};

/// Runs `command[0]`, found on the PATH, in `folder` and with no input, and waits for it.
/// Throws Error if it cannot be started.
Finished run_process(const std::vector<std::string>& command,
                     const std::filesystem::path& folder = ".");

} // namespace regress
