// Proves that the exercises of a chapter are sound: `proof -- 01_model [NAME]...`.
#include "runner/judge.hpp"
#include "runner/wrong_answers.hpp"

#include <support/programs.hpp>

#include <algorithm>
#include <cstdlib>
#include <set>

using namespace exercises;

namespace {

bool compiles_and_fails(const Verdict& verdict) {
    return !verdict.solved() && verdict.kind != Verdict::Kind::does_not_compile;
}

void prove(const Exercise& exercise) {
    BOOST_TEST(exercise.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
               std::string::npos);
    BOOST_TEST(exercise.hints().size() == 3U);

    const Verdict starter = judge(exercise, exercise.starter, {}, Warnings::are_errors).verdict;
    BOOST_TEST(compiles_and_fails(starter), "the starter must compile and fail:\n"
                                                << starter.evidence << starter.diagnosis);
    const Verdict solution =
        judge(exercise, exercise.solution, {}, Warnings::are_errors).verdict;
    BOOST_TEST(solution.solved(), "the solution fails:\n"
                                      << solution.evidence << solution.diagnosis);
    if (exercise.is_build()) {
        const char* question = exercise.name == "build_forecast" ? "in six hours" : "CP 400";
        BOOST_TEST(
            (solution.result.find(question) != std::string::npos && solution.diagnosis.empty()),
            "the result must answer the book's question:\n"
                << solution.result);
        BOOST_TEST(solution.figure.find("</svg>") != std::string::npos);
    }

    std::set<std::string> diagnoses;
    const std::vector<WrongAnswer> answers = wrong_answers(exercise);
    // A build has dozens, and each must be compiled. So by default an even sample stands for them.
    const std::size_t step =
        std::getenv("REGRESS_PROVE_ALL") != nullptr ? 1 : answers.size() / 6 + 1;
    for (std::size_t k = 0; k < answers.size(); k += step) {
        const std::string& phrase = answers[k].phrase;
        const regress::test::TextFile file(answers[k].source, "wrong.cpp");
        const Verdict verdict = judge(exercise, file.path()).verdict;
        BOOST_TEST((compiles_and_fails(verdict) &&
                    verdict.diagnosis.find(phrase) != std::string::npos),
                   "a wrong answer must be told '" << phrase << "', but got:\n"
                                                   << verdict.evidence << verdict.diagnosis);
        diagnoses.insert(verdict.diagnosis);
    }
    BOOST_TEST(diagnoses.size() >= 2U, "two wrong answers must each get their own diagnosis");
}

} // namespace

BOOST_AUTO_TEST_CASE(starters_fail_solutions_pass_and_mistakes_are_named) {
    const auto& suite = boost::unit_test::framework::master_test_suite();
    BOOST_TEST_REQUIRE(suite.argc >= 2, "name a folder of chapters/ after --");
    const std::set<std::string> only(suite.argv + 2, suite.argv + suite.argc);
    const std::vector<Exercise> chapter = exercises_of(checkout() / "chapters" / suite.argv[1]);
    BOOST_TEST(chapter.size() >= 5U);
    const std::vector<Exercise> all = all_exercises();
    for (const Exercise& exercise : chapter) {
        BOOST_TEST_CONTEXT(exercise.name) {
            BOOST_TEST(std::count_if(all.begin(), all.end(), [&](const Exercise& other) {
                           return other.name == exercise.name;
                       }) == 1);
            if (only.empty() || only.count(exercise.name) != 0) {
                prove(exercise);
            }
        }
    }
}
