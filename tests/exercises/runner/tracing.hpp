// Copies of an answer with probes woven in, from harness/trace.hpp. They keep the lines' numbers.
// The weaving goes by the look of the text, so a copy may not compile, and then tells nothing.
#pragma once

#include <string>

namespace exercises {

// The text with its comments, strings and preprocessor lines blanked out.
std::string code_of(const std::string& text);

// The text without its comments, and with one space for each gap.
std::string without_comments(const std::string& text);

// Each statement that starts a line first records that line.
std::string with_lines_traced(const std::string& text);

// Divisions of whole numbers keep their fractions, and record their lines.
std::string with_exact_division(const std::string& text);

} // namespace exercises
