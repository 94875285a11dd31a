// The reader's language, and the exercises' files in it.
#pragma once

#include <string>

namespace exercises {

// Under a Chinese locale, makes this program and the checks that it starts speak Chinese.
// It must come before anything is translated.
void follow_locale();

// Markdown with each paragraph and list item in the reader's language.
std::string prose_translated(const std::string& markdown);

// A starter or a solution with its task and its comments in the reader's language.
std::string source_translated(const std::string& source);

} // namespace exercises
