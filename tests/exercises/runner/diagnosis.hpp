// The mistakes that can be made in any exercise. They are found by experiment: mend the suspected
// one in a copy of the answer, and see whether the check then goes differently.
#pragma once

#include "verdict.hpp"

namespace exercises {

// What fresh memory holds.
enum class Memory { rubbish, zeros };

// Compiles a text, and runs the exercise's check on it.
using Attempt = std::function<Verdict(const std::string& text, Memory)>;

// The verdict on an answer, with a failure traced to its cause or its line where that can be done.
Verdict diagnose(const Source& answer, const Attempt& attempt);

} // namespace exercises
