#include "wrong_answers.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

namespace exercises {

std::vector<WrongAnswer> wrong_answers(const Exercise& exercise) {
    const std::string solution = regress::read_file(exercise.solution);
    const std::string code = solution.substr(solution.find("#include"));
    std::vector<WrongAnswer> answers;
    std::size_t place = 0;
    for (const std::string& line : lines_of(regress::read_file(exercise.check))) {
        if (line.rfind("// wrong: ", 0) == 0) {
            answers.push_back({line.substr(10), code});
        } else if (!answers.empty() && line.rfind("// - ", 0) == 0) {
            const std::string text = line.substr(5);
            std::string& source = answers.back().source;
            place = source.find(text);
            if (place == std::string::npos || place != source.rfind(text)) {
                throw regress::Error(exercise.solution.string() +
                                     " must have this exactly once in its code: " + text);
            }
            source.erase(place, text.size());
        } else if (!answers.empty() && line.rfind("// + ", 0) == 0) {
            answers.back().source.insert(place, line.substr(5));
            place += line.size() - 5;
        }
    }
    return answers;
}

} // namespace exercises
