#include "judge.hpp"

#include "compiler_message.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <regex>

namespace exercises {

namespace fs = std::filesystem;
using regress::Finished;
using regress::read_file;

namespace {

using Words = std::vector<std::string>;

constexpr const char* build_folder = REGRESS_EXERCISE_BUILD;
constexpr std::chrono::seconds patience{20}; // For an answer that waits, and so uses no CPU.

// One of the lists that CMake writes for the runner.
Words setting(const std::string& name) {
    return lines_of(read_file(fs::path(build_folder) / (name + ".txt")));
}

Finished run(std::initializer_list<Words> parts, const fs::path& folder) {
    Words command;
    for (const Words& part : parts) {
        command.insert(command.end(), part.begin(), part.end());
    }
    return regress::run_process(command, folder);
}

std::string check_object(const Exercise& exercise) {
    for (const std::string& object : setting("objects")) {
        if (fs::path(object).stem() == exercise.check.filename()) {
            return object;
        }
    }
    throw regress::Error(exercise.check.string() + " is missing or has not been built");
}

// The record of a pass is a fingerprint, and then the files that it covers, a line each.
fs::path record_of_pass(const fs::path& answer) {
    return fs::path(build_folder) / "passes" /
           fmt::format("{:x}", fs::hash_value(fs::absolute(answer)));
}

// It changes with any of these files, and whenever the check is rebuilt.
std::string fingerprint(const Exercise& exercise, const Words& files) {
    std::string all = std::to_string(static_cast<long long>(
        fs::last_write_time(check_object(exercise)).time_since_epoch().count()));
    for (const std::string& file : files) {
        all += '\0' + (fs::is_regular_file(file) ? read_file(file) : "");
    }
    return std::to_string(std::hash<std::string>()(all));
}

// The answer and the headers that it includes, from the make rule that the compiler wrote.
Words files_in(const std::string& rule) {
    const std::regex word(R"((\\.|[^\s\\])+)");
    const std::regex escaped(R"(\\([ #])|\$(\$))");
    Words files;
    for (std::sregex_iterator at(rule.begin(), rule.end(), word), end; ++at != end;) {
        files.push_back(std::regex_replace(at->str(), escaped, "$1$2"));
    }
    return files;
}

// Why a check ended without a verdict.
std::string cause_of_death(const Finished& check) {
    const auto said = [&](const char* words) {
        return check.err.find(words) != std::string::npos;
    };
    if (check.status == 128 + SIGKILL || check.status == 128 + SIGXCPU) {
        return "It was still running after several seconds, so it was stopped. Look for an "
               "endless loop: does something bring each loop's condition closer to false?";
    }
    if (check.status == 128 + SIGXFSZ) {
        return "It printed a megabyte, so it was stopped. Look for an endless loop.";
    }
    if (said("Assertion '__")) {
        return "It crashed: an index is out of range, or a container is empty. A std::vector "
               "of "
               "size n has the elements 0 to n - 1.";
    }
    if (check.status == 128 + SIGFPE) {
        return "It crashed by dividing a whole number by zero.";
    }
    if (check.status > 128 || said("Sanitizer") || said("runtime error")) {
        return "It crashed. Look for a bad pointer or reference, a function that calls itself "
               "without end, or a changed return type.";
    }
    return "It ended the program before the check had finished. Return from your function: do "
           "not call exit(), and do not write a main().";
}

// The first lines of what the answer printed, without the standard library's complaints.
std::string start_of(const Finished& check) {
    constexpr std::size_t most_lines = 10;
    const Words complaints = lines_of(check.err);
    const auto noise = std::find_if(complaints.begin(), complaints.end(), [](const auto& line) {
        return line.find("/include/") != std::string::npos;
    });
    Words lines = lines_of(check.out);
    lines.insert(lines.end(), complaints.begin(), noise);
    std::string text;
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
        text += "    " + lines[i].substr(0, 200) + '\n';
    }
    return lines.size() > most_lines ? text + "    …\n" : text;
}

// See harness/check.cpp for the files `call` and `verdict`. A zero byte ends the evidence.
Verdict run_check(const fs::path& folder) {
    // A system may refuse one of the limits, and the others still hold. glibc's tunables fill
    // fresh memory with a pattern, so that using it fails in the same way always.
    const std::string script =
        fmt::format("{{ {}; }} 2>/dev/null; OPENBLAS_NUM_THREADS=1 "
                    "GLIBC_TUNABLES=glibc.malloc.perturb=165:glibc.malloc.tcache_count=0 "
                    "exec ./check",
                    fmt::join(setting("limits"), "; "));
    const Finished check = regress::Process({"sh", "-c", script}, folder).finish(patience);
    const bool ended = fs::exists(folder / "verdict");
    const fs::path file = folder / (ended ? "verdict" : "call");
    const std::string report = fs::exists(file) ? read_file(file) : "";
    if (ended && report.empty() && check.status == 0) {
        return {Verdict::Kind::solved, "", "", ""};
    }
    const std::size_t end = report.find('\0');
    return {Verdict::Kind::wrong, report.substr(0, end),
            ended ? report.substr(end + 1) : cause_of_death(check), start_of(check)};
}

Verdict build_and_run(const Exercise& exercise, const fs::path& answer, Warnings warnings,
                      const regress::ScratchFolder& scratch) {
    const Words in_english{"env", "LC_ALL=C"};
    const Finished compiler =
        run({in_english,
             setting("compile"),
             warnings == Warnings::are_errors ? setting("warnings") : Words{},
             {"-Werror=return-type", "-Wfatal-errors", "-MMD", "-c", answer, "-o", "answer.o"}},
            scratch.path());
    if (compiler.status != 0) {
        return explain_compile_error(compiler.err, answer);
    }
    Words link = setting("link");
    link.insert(link.begin() + 1, {"answer.o", check_object(exercise), "-o", "check"});
    const Finished linker = run({in_english, link}, scratch.path());
    return linker.status == 0 ? run_check(scratch.path()) : explain_link_error(linker.err);
}

} // namespace

Verdict judge(const Exercise& exercise, const fs::path& answer, Warnings warnings) {
    const regress::ScratchFolder scratch;
    const fs::path record = record_of_pass(answer);
    const std::string text = read_file(answer);
    Verdict verdict = build_and_run(exercise, fs::absolute(answer), warnings, scratch);
    if (verdict.solved() && text == read_file(answer)) { // It may have been saved again.
        const Words files = files_in(read_file(scratch.path() / "answer.d"));
        regress::make_folder(record.parent_path());
        regress::write_file(record, fmt::format("{}\n{}\n", fingerprint(exercise, files),
                                                fmt::join(files, "\n")));
    } else {
        fs::remove(record);
    }
    return verdict;
}

bool known_to_be_solved(const Exercise& exercise, const fs::path& answer) {
    const fs::path record = record_of_pass(answer);
    const Words lines = fs::exists(record) ? lines_of(read_file(record)) : Words{};
    return !lines.empty() &&
           lines[0] == fingerprint(exercise, {lines.begin() + 1, lines.end()});
}

bool is_solved(const Exercise& exercise, const fs::path& answer) {
    return read_file(answer) != read_file(exercise.starter) &&
           (known_to_be_solved(exercise, answer) || judge(exercise, answer).solved());
}

} // namespace exercises
