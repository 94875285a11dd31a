// Tells the site's build and its proof what only the native programs can read:
//
//     describe exercises        the exercises, as JSON, in the locale's language
//     describe source FILE      the file, with its comments in that language
//     describe messages PO...   the file for REGRESS_MESSAGES that these catalogues make
//     describe answers NAME     its starter, solution and wrong answers, with the terminal's verdicts
#include "runner/judge.hpp"
#include "runner/language.hpp"
#include "runner/wrong_answers.hpp"

#include <po.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

using namespace exercises;
using namespace regress;
using nlohmann::json;

namespace {

json catalogue() {
    json all;
    for (const Exercise& exercise : all_exercises()) {
        all.push_back({{"name", exercise.name},
                       {"chapter", exercise.chapter},
                       {"number", exercise.number},
                       {"title", title_of(exercise)},
                       {"starter", starter_of(exercise)}});
    }
    return all;
}

json answers_to(const Exercise& exercise) {
    json answers;
    const auto add = [&](const std::string& label, const std::string& text) {
        const ScratchFolder workbook;
        write_file(workbook.path() / "answer.cpp", text);
        const Verdict verdict = judge(exercise, workbook.path() / "answer.cpp").verdict;
        answers.push_back({{"label", label},
                           {"text", text},
                           {"diagnosis", verdict.diagnosis},
                           {"result", verdict.result},
                           {"line", verdict.line}});
    };
    add("starter", read_file(exercise.starter));
    add("solution", read_file(exercise.solution));
    for (const auto& [phrase, source] : wrong_answers(exercise)) {
        add("wrong: " + phrase, source);
    }
    return answers;
}

} // namespace

int main(int argc, char** argv) try {
    const Words words(argv + 1, argv + argc);
    if (words == Words{"exercises"}) {
        follow_locale();
        fmt::print("{}\n", catalogue().dump());
        return 0;
    }
    if (words.size() == 2 && words[0] == "source") {
        follow_locale();
        fmt::print("{}", source_translated(read_file(words[1])));
        return 0;
    }
    if (words.size() >= 2 && words[0] == "messages") {
        fmt::print("{}", messages_file({words.begin() + 1, words.end()}));
        return 0;
    }
    for (const Exercise& exercise : all_exercises()) {
        if (words == Words{"answers", exercise.name}) {
            fmt::print("{}\n", answers_to(exercise).dump());
            return 0;
        }
    }
    std::fputs("Usage: describe exercises | source FILE | messages PO... | answers NAME\n",
               stderr);
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "describe: %s\n", error.what());
    return 1;
}
