/// @file
/// Showing that a long fit is under way.
#pragma once

#include <unistd.h>

#include <chrono>
#include <iostream>
#include <string>

namespace regress::fit {

/// One line on a terminal, which appears only once the work has taken a while, and goes with this.
class ProgressLine {
public:
    ~ProgressLine() { clear(); }

    /// Replaces the line, ten times a second at most.
    void operator()(const std::string& text) {
        if (is_wanted_ && Clock::now() >= due_) {
            std::cerr << "\r" + text + "\x1b[K";
            due_ = Clock::now() + std::chrono::milliseconds(100);
            is_shown_ = true;
        }
    }

    /// Removes it for good, since the results come next.
    void clear() {
        std::cerr << (is_shown_ ? "\r\x1b[K" : "");
        is_shown_ = is_wanted_ = false;
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
    bool is_wanted_ = isatty(STDERR_FILENO) == 1;
    bool is_shown_ = false;
};

} // namespace regress::fit
