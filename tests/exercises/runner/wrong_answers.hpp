// A check file ends with wrong answers, each written as changes to the solution:
//
//     // wrong: words that its diagnosis must contain
//     // - text that stands once in the solution's code
//     // + what replaces it
#pragma once

#include <catalogue.hpp>

namespace exercises {

struct WrongAnswer {
    std::string phrase;
    std::string source;
};

std::vector<WrongAnswer> wrong_answers(const Exercise& exercise);

} // namespace exercises
