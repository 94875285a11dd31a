// A verdict as the reader sees it, in the terminal or in the page.
#pragma once

#include "verdict.hpp"

namespace exercises {

struct Judgement {
    Verdict verdict;
    std::vector<std::string> borrowed; // The earlier builds for which the book's code stood in.
};

struct Marks {
    const char* solved = "✓";
    const char* failed = "✗";
};

// Says for which builds the book's code stands in; or nothing, if for none.
std::string borrowing_note(const std::vector<std::string>& borrowed);

std::string report(const std::string& name, bool is_build, const Judgement& judgement,
                   const Marks& marks = {});

} // namespace exercises
