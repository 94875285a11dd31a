#include "judge.hpp"

#include "diagnosis.hpp"
#include "tracing.hpp"

#include <regress/support/workers.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>

namespace exercises {

namespace fs = std::filesystem;
using regress::read_file;

namespace {

// In seconds of processor time.
constexpr int limit_for_compiler = 10;
constexpr int limit_for_check = 3;
constexpr int limit_for_result = 15;
constexpr std::chrono::seconds patience{20}; // For an answer that waits, and so uses none.

Ending::Cause cause_of(const regress::Finished& finished) {
    switch (finished.status - 128) {
    case SIGKILL:
    case SIGXCPU:
        return Ending::Cause::out_of_time;
    case SIGXFSZ:
        return Ending::Cause::too_much_output;
    case SIGFPE:
        return Ending::Cause::division_by_zero;
    default:
        return finished.status > 128 ? Ending::Cause::crashed : Ending::Cause::exited;
    }
}

Verdict run_within(int seconds, const fs::path& program, Memory memory = Memory::rubbish) {
    const regress::ScratchFolder folder;
    const std::string script = // The limit on output is in blocks of 512 bytes.
        fmt::format("{} ulimit -f 2000 2>/dev/null; {} exec \"$0\"", limits(seconds),
                    memory == Memory::zeros ? "REGRESS_ZEROED=1" : "");
    const regress::Finished finished =
        regress::Process({"sh", "-c", script, program}, folder.path())
            .finish(patience + std::chrono::seconds(seconds - limit_for_check));
    return verdict_of(
        {cause_of(finished), finished.out, finished.err, [&](const std::string& name) {
             return fs::exists(folder.path() / name) ? read_file(folder.path() / name) : "";
         }});
}

void append(Words& words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
}

// The last verdict on a file. For a solved build, its product is the library that later ones call.
Memo memo_of(const Exercise& exercise, const fs::path& answer, const std::string& text,
             const Builds& earlier) {
    return {exercise.name + " " + fs::absolute(answer).string(),
            fmt::format("{}\n{}", fmt::join(earlier.libraries, "\n"), text)};
}

// An answer on its way to a verdict.
class Submission {
public:
    Submission(const Exercise& exercise, const fs::path& answer, Builds earlier,
               const Words& command = setting("answer"))
        : exercise_(exercise), answer_(answer),
          compilation_(answer, command, limit_for_compiler), earlier_(std::move(earlier)) {}

    [[nodiscard]] const Source& source() const { return compilation_.source(); }

    // Compiles side by side what has not been needed before: the book's parts of the programs.
    void prepare(bool with_result) const {
        std::vector<std::function<void()>> jobs{
            [&] { object_of("checks", exercise_.name); }, [] { object_of("checks", "main"); },
            [&] { static_cast<void>(earlier_.stand_ins(setting("answer"))); }};
        if (with_result) {
            jobs.emplace_back([&] { object_of("results", exercise_.name); });
        }
        static_cast<void>(
            regress::Workers{jobs.size()}.results(jobs.size(), [&](std::size_t k) {
                jobs[k]();
                return k;
            }));
    }

    // Checks the answer, or a text in its place.
    Verdict attempt(const std::string& text, Memory memory = Memory::rubbish) {
        if (built_ != text) {
            built_.reset();
            std::optional<Verdict> failure = compilation_.compile(text);
            if (failure || (failure = link_with("checks"))) {
                return *failure;
            }
            built_ = text;
        }
        return run_within(limit_for_check, compilation_.program(), memory);
    }

    // Remembers the verdict on the answer itself.
    void record(const Verdict& verdict) const {
        // A file that does not compile leaves no list of the headers that it would have read.
        const bool headers_unknown = verdict.kind == Verdict::Kind::does_not_compile &&
                                     source().text.find("#include \"") != std::string::npos;
        Words files = compilation_.headers();
        append(files, object_of("checks", exercise_.name).files());
        append(files, earlier_.libraries);
        for (const Exercise& build : earlier_.borrowed) {
            files.push_back(build.solution);
        }
        if (read_file(answer_) == source().text) { // Or else it has been saved again.
            memo_of(exercise_, answer_, source().text, earlier_)
                .keep(verdict.solved()  ? "solved"
                      : headers_unknown ? "unknown"
                                        : "unsolved",
                      files,
                      verdict.solved() && exercise_.is_build() ? compilation_.as_library()
                                                               : "");
        }
    }

    [[nodiscard]] Verdict play() const {
        point_to_real_table();
        const std::optional<Verdict> failure = link_with("results");
        return failure ? *failure : run_within(limit_for_result, compilation_.program());
    }

private:
    [[nodiscard]] std::optional<Verdict> link_with(const std::string& folder) const {
        Words others{object_of(folder, exercise_.name).product(),
                     object_of("checks", "main").product()};
        append(others, earlier_.libraries);
        append(others, earlier_.stand_ins(setting("answer")));
        return compilation_.link(others);
    }

    const Exercise& exercise_;
    fs::path answer_;
    Compilation compilation_;
    Builds earlier_;
    std::optional<std::string> built_; // The text that the program was built from.
};

bool has_work(const Exercise& exercise, const fs::path& workbook) {
    const fs::path answer = answer_in(workbook, exercise);
    return !workbook.empty() && fs::exists(answer) &&
           !is_untouched(exercise, read_file(answer));
}

// The memo of the workbook's answer, if that passes.
std::optional<Memo> pass_of(const Exercise& exercise, const fs::path& workbook,
                            const Builds& earlier) {
    const fs::path answer = answer_in(workbook, exercise);
    const Memo memo = memo_of(exercise, answer, read_file(answer), earlier);
    if (memo.recall().value_or("unknown") == "unknown") {
        Submission submission(exercise, answer, earlier);
        submission.prepare(false);
        const Status status(phrase("Checking {}", exercise.name));
        submission.record(submission.attempt(submission.source().text));
    }
    return memo.recall() == "solved" ? std::optional(memo) : std::nullopt;
}

} // namespace

Judgement judge(const Exercise& exercise, const fs::path& answer, const fs::path& workbook,
                Warnings warnings) {
    const Builds earlier = builds_of(workbook, &exercise);
    Words command = setting("answer");
    append(command, warnings == Warnings::are_errors ? setting("warnings") : Words{});
    Submission submission(exercise, answer, earlier, command);
    submission.prepare(exercise.is_build() &&
                       !is_untouched(exercise, submission.source().text));
    Verdict verdict =
        diagnose(submission.source(), [&](const std::string& text, Memory memory) {
            return submission.attempt(text, memory);
        });
    submission.record(verdict);
    const std::string note = encoding_note(submission.source());
    if (verdict.solved()) {
        verdict = exercise.is_build() ? with_result(submission.play()) : verdict;
        verdict.result += note;
    } else if (!note.empty()) { // The compiler may not have read what the reader sees.
        verdict = {verdict.kind, "", note};
    }
    return {verdict, names_of(earlier.borrowed)};
}

bool is_solved(const Exercise& exercise, const fs::path& workbook) {
    return has_work(exercise, workbook) &&
           pass_of(exercise, workbook, builds_of(workbook, &exercise));
}

bool known_to_be_solved(const Exercise& exercise, const fs::path& workbook) {
    const fs::path answer = answer_in(workbook, exercise);
    return has_work(exercise, workbook) &&
           memo_of(exercise, answer, read_file(answer), builds_of(workbook, &exercise))
                   .recall() == "solved";
}

bool is_untouched(const Exercise& exercise, const std::string& text) {
    return without_comments(text) == without_comments(read_file(exercise.starter));
}

fs::path answer_in(const fs::path& workbook, const Exercise& exercise) {
    return workbook / (exercise.name + ".cpp");
}

Words Builds::stand_ins(const Words& command) const {
    Words files;
    for (const Exercise& build : borrowed) {
        files.push_back(build.solution);
    }
    return files.empty() ? Words{} : Words{library_of_all(files, command)};
}

Builds builds_of(const fs::path& workbook, const Exercise* caller) {
    Builds builds;
    if (caller != nullptr && !caller->is_build()) {
        return builds;
    }
    for (const Exercise& build : all_exercises()) {
        if (build.is_build() && (caller == nullptr || build.chapter < caller->chapter)) {
            const std::optional<Memo> pass =
                has_work(build, workbook) ? pass_of(build, workbook, builds) : std::nullopt;
            (pass ? builds.solved : builds.borrowed).push_back(build);
            append(builds.libraries, pass ? Words{pass->product()} : Words{});
        }
    }
    return builds;
}

Words names_of(const std::vector<Exercise>& exercises) {
    Words names;
    for (const Exercise& exercise : exercises) {
        names.push_back(exercise.name);
    }
    return names;
}

} // namespace exercises
