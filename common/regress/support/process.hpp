/// @file
/// Running another program, with no shell in between.
#pragma once

#include <regress/support/files.hpp>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace regress {

/// What a finished program left behind.
struct Finished {
    int status;      ///< Its exit status, or 128 plus the number of the signal that ended it.
    std::string out; ///< Its standard output.
    std::string err; ///< Its standard error.
};

/// A running program. Its standard input is empty, and stays open until finish().
class Process {
public:
    /// Starts `command[0]`, found on the PATH, in `folder`. Throws Error if it cannot.
    /// The program gets the open files `shared` as its descriptors 3, 4 and so on.
    Process(std::vector<std::string> command, const std::filesystem::path& folder,
            const std::vector<int>& shared = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Kills the program, unless it has finished.
    ~Process();

    /// Ends the program's input and waits for it. Given a `patience`, it kills a program that has
    /// not ended within that time. Call it once.
    Finished finish(std::optional<std::chrono::milliseconds> patience = {});

private:
    ScratchFolder outputs_;
    int id_ = 0;
    int input_ = -1;
};

/// Runs a Process to its end.
Finished run_process(const std::vector<std::string>& command,
                     const std::filesystem::path& folder = ".");

} // namespace regress
