// The judge in a browser: `judge NAME exercise|build|program [BORROWED]...`, beside the file
// `answer.cpp`. Of a program of the reader's own it only says why it does not compile.
//
// It cannot wait for a compiler or a check. So when it needs an attempt that has not been made, it
// writes what it wants and exits. docs/web/judge/worker.js makes that attempt, leaves the outcome
// in the next of the folders 0, 1, …, and starts the judge again.
#include "../runner/compiler_message.hpp"
#include "../runner/diagnosis.hpp"
#include "../runner/report.hpp"

#include <fstream>
#include <iterator>
#include <map>

using namespace exercises;

namespace {

// Nothing, if there is no such file.
std::string contents(const std::string& path) {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

const char* name_of(Verdict::Kind kind) {
    using Kind = Verdict::Kind;
    const std::map<Kind, const char*> names{
        {Kind::solved, "solved"},       {Kind::wrong, "wrong"},
        {Kind::unwritten, "unwritten"}, {Kind::broke, "broke"},
        {Kind::overran, "overran"},     {Kind::does_not_compile, "does_not_compile"}};
    return names.at(kind);
}

// `part` is the folder of tests/exercises whose object the text is linked to.
Verdict attempt(const Source& answer, const std::string& text, const char* part,
                Memory memory) {
    static int attempts = 0;
    const std::string folder = std::to_string(attempts++) + "/";
    const auto file = [&](const std::string& name) { return contents(folder + name); };
    const std::string ending = file("ending");
    if (ending.empty()) {
        std::ofstream("text") << text;
        std::ofstream("part") << part;
        std::ofstream("environment") << (memory == Memory::zeros ? "REGRESS_ZEROED=1" : "");
        std::exit(0);
    }
    if (ending == "not_compiled") {
        return explain_compile_error(file("err"), "answer.cpp", answer);
    }
    if (ending == "not_linked") {
        return explain_link_error(file("err"));
    }
    if (ending == "linked") {
        return {Verdict::Kind::solved, "", ""};
    }
    using Cause = Ending::Cause;
    std::map<std::string, Cause> causes{{"exited", Cause::exited},
                                        {"out_of_time", Cause::out_of_time},
                                        {"too_much_output", Cause::too_much_output},
                                        {"division_by_zero", Cause::division_by_zero},
                                        {"crashed", Cause::crashed}};
    return verdict_of({causes[ending], file("out"), file("err"), file});
}

} // namespace

int main(int argc, char** argv) {
    const std::string name = argv[1];
    const bool is_build = std::string(argv[2]) == "build";
    const bool is_program = std::string(argv[2]) == "program";
    const std::vector<std::string> borrowed(argv + 3, argv + argc);
    const Source answer{name + ".cpp", contents("answer.cpp")};
    const auto check = [&](const std::string& text, Memory memory) {
        return attempt(answer, text, "checks", memory);
    };
    Verdict verdict =
        is_program ? check(answer.text, Memory::rubbish) : diagnose(answer, check);
    if (verdict.solved() && is_build) {
        verdict = with_result(attempt(answer, answer.text, "results", Memory::rubbish));
    }
    std::ofstream("report") << (is_program && verdict.solved()
                                    ? wrapped(borrowing_note(borrowed))
                                    : report(name, is_build, {verdict, borrowed}));
    std::ofstream("figure") << verdict.figure;
    std::ofstream("summary") << verdict.solved() << ' ' << verdict.line << ' '
                             << verdict.column;
    std::ofstream("kind") << name_of(verdict.kind);
    std::ofstream("diagnosis") << verdict.diagnosis;
}
