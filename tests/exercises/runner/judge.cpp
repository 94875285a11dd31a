#include "judge.hpp"

#include "diagnosis.hpp"

#include <regress/support/process.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>

namespace exercises {

namespace fs = std::filesystem;
using regress::read_file;

namespace {

// In seconds of processor time.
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
    // A system may refuse one of the limits, and the others still hold.
    const std::string script =
        fmt::format("{{ ulimit -S -t {}; ulimit -H -t {}; {}; }} 2>/dev/null; {} exec \"$0\"",
                    seconds, seconds + 1, fmt::join(setting("limits"), "; "),
                    memory == Memory::zeros ? "REGRESS_ZEROED=1" : "");
    const regress::Finished finished =
        regress::Process({"sh", "-c", script, program}, folder.path())
            .finish(patience + std::chrono::seconds(seconds - limit_for_check));
    return verdict_of(
        {cause_of(finished), finished.out, finished.err, [&](const std::string& name) {
             return fs::exists(folder.path() / name) ? read_file(folder.path() / name) : "";
         }});
}

// An answer on its way to a verdict. `earlier` are the objects of the builds that it may call.
class Submission {
public:
    Submission(const Exercise& exercise, const fs::path& answer, Words earlier,
               const Words& flags = {})
        : exercise_(exercise), answer_(answer), compilation_(answer, "exercise", flags),
          earlier_(std::move(earlier)) {}

    [[nodiscard]] const Source& source() const { return compilation_.source(); }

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

    // Keeps the cache in step with the verdict on the answer itself.
    bool record(const Verdict& verdict) const {
        verdict.solved() ? remember_pass(exercise_, answer_, compilation_)
                         : forget_pass(answer_);
        return verdict.solved();
    }

    [[nodiscard]] Verdict play() const {
        point_to_real_table();
        const std::optional<Verdict> failure = link_with("results");
        return failure ? *failure : run_within(limit_for_result, compilation_.program());
    }

private:
    [[nodiscard]] std::optional<Verdict> link_with(const std::string& folder) const {
        Words objects = earlier_;
        objects.insert(objects.end(),
                       {object_of(folder, exercise_.name), object_of("checks", "main")});
        return compilation_.link(objects);
    }

    const Exercise& exercise_;
    fs::path answer_;
    Compilation compilation_;
    Words earlier_;
    std::optional<std::string> built_; // The text that the program was built from.
};

bool is_solved(const Exercise& exercise, const fs::path& answer,
               const std::function<Words()>& earlier) {
    if (!fs::exists(answer) || read_file(answer) == read_file(exercise.starter)) {
        return false;
    }
    if (known_to_be_solved(exercise, answer)) {
        return true;
    }
    Submission submission(exercise, answer, earlier());
    return submission.record(submission.attempt(submission.source().text));
}

struct EarlierBuilds {
    Words objects;
    Words borrowed;
};

EarlierBuilds builds_before(const Exercise& exercise, const fs::path& workbook) {
    EarlierBuilds earlier;
    for (const Exercise& other :
         exercise.is_build() ? all_exercises() : std::vector<Exercise>()) {
        if (other.is_build() && other.chapter < exercise.chapter) {
            const fs::path answer = workbook / (other.name + ".cpp");
            if (is_solved(other, answer, [&] { return earlier.objects; })) {
                earlier.objects.push_back(object_of_pass(answer));
            } else {
                earlier.objects.push_back(object_of("solutions", other.name));
                earlier.borrowed.push_back(other.name);
            }
        }
    }
    return earlier;
}

} // namespace

Judgement judge(const Exercise& exercise, const fs::path& answer, Warnings warnings) {
    const EarlierBuilds earlier = builds_before(exercise, answer.parent_path());
    Submission submission(exercise, answer, earlier.objects,
                          warnings == Warnings::are_errors ? setting("warnings") : Words{});
    Verdict verdict =
        diagnose(submission.source(), [&](const std::string& text, Memory memory) {
            return submission.attempt(text, memory);
        });
    if (submission.record(verdict) && exercise.is_build()) {
        verdict = with_result(submission.play());
    }
    return {verdict, earlier.borrowed};
}

bool is_solved(const Exercise& exercise, const fs::path& answer) {
    return is_solved(exercise, answer,
                     [&] { return builds_before(exercise, answer.parent_path()).objects; });
}

} // namespace exercises
