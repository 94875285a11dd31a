// The reader's language, and the exercises' files in it.
#pragma once

#include <catalogue.hpp>

namespace exercises {

// Under a Chinese locale, makes this program and the checks that it starts speak Chinese.
// It must come before anything is translated.
void follow_locale();

// The rest give their texts in the reader's language, by the pages' catalogues. Code is unchanged.

std::string title_of(const Exercise& exercise);
std::string starter_of(const Exercise& exercise);

// A solution, with its explanation and its comments.
std::string source_translated(const std::string& source);

// A hint, or another paragraph of Markdown, on one line.
std::string paragraph_translated(const std::string& paragraph);

} // namespace exercises
