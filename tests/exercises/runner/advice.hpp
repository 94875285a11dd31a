// What to do about the compiler errors that newcomers to vectors and matrices meet most.
#pragma once

#include <string>

namespace exercises {

// Advice for a tidied message of g++ or clang, about this line of code; or nothing. It goes by
// patterns, so it is a guess.
std::string advice_on(const std::string& message, const std::string& code);

} // namespace exercises
