// Tells the site's build and its proof what only the native programs can read:
//
//     describe exercises       the exercises, as JSON
//     describe tables          the book's tables, as C++ that needs no table reader
//     describe answers NAME    its starter, solution and wrong answers, with the terminal's verdicts
#include "runner/judge.hpp"
#include "runner/wrong_answers.hpp"

#include <regress/data/sources.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <numeric>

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
                       {"title", exercise.title},
                       {"starter", read_file(exercise.starter)}});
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

std::string braced(const Vector& v) {
    return fmt::format("{{{}}}", fmt::join(v.data(), ", "));
}

std::string literal(const Sample& sample) {
    std::string text = fmt::format("Sample{{{}, {{", json(sample.origin).dump());
    for (const std::string& species : sample.species) {
        text += json(species).dump() + ", ";
    }
    text += "}";
    for (const Vector& v :
         {sample.cp, sample.hp, sample.weight, sample.height, sample.cp_new}) {
        text += ", vector_of(" + braced(v) + ")";
    }
    return text + "}";
}

void print_tables() {
    const Sample table = whole_table(regress::Source::simulated);
    Sample numbered = table; // Splitting this shows which rows go where.
    std::iota(numbered.cp.begin(), numbered.cp.end(), 0.0);
    const Split rows = lecture_split(numbered);
    fmt::print(R"(#include <regress/data/sources.hpp>
namespace regress {{
Split lecture_pairs() {{ return {{{}, {}}}; }}
Source default_source() {{ return Source::simulated; }}
Sample whole_table(Source) {{ return {}; }}
Split lecture_split(const Sample& table) {{ return {{pick(table, {}), pick(table, {})}}; }}
}}
)",
               literal(lecture_pairs().train), literal(lecture_pairs().test), literal(table),
               braced(rows.train.cp), braced(rows.test.cp));
}

} // namespace

int main(int argc, char** argv) try {
    const Words words(argv + 1, argv + argc);
    if (words == Words{"exercises"}) {
        fmt::print("{}\n", catalogue().dump());
        return 0;
    }
    if (words == Words{"tables"}) {
        print_tables();
        return 0;
    }
    for (const Exercise& exercise : all_exercises()) {
        if (words == Words{"answers", exercise.name}) {
            fmt::print("{}\n", answers_to(exercise).dump());
            return 0;
        }
    }
    std::fputs("Usage: describe exercises | tables | answers NAME\n", stderr);
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "describe: %s\n", error.what());
    return 1;
}
