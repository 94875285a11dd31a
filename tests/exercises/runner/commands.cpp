#include "commands.hpp"

#include "judge.hpp"
#include "language.hpp"

#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <unistd.h>

namespace exercises {

namespace {

Marks marks() {
    const bool colour = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
    return colour ? Marks{"\x1b[1;32m✓\x1b[0m", "\x1b[1;31m✗\x1b[0m"} : Marks{};
}

// Prints a line in the reader's language.
template <class... Values>
void say(const std::string& format, const Values&... values) {
    fmt::print("{}\n", phrase(format, values...));
}

} // namespace

bool check(const Workbook& workbook, const Exercise& exercise,
           const std::filesystem::path& file) {
    const std::filesystem::path answer = file.empty() ? workbook.open(exercise) : file;
    const Judgement judgement = judge(exercise, answer, Workbook::folder());
    const Verdict& verdict = judgement.verdict;
    fmt::print("{}", report(exercise.name, exercise.is_build(), judgement, marks()));
    if (!verdict.figure.empty()) {
        try {
            say("Your figure is {}", nearby(workbook.keep_figure(exercise, verdict.figure)));
        } catch (const regress::Error& error) { // The verdict stands.
            say("Your figure is not kept: {}", error.what());
        }
    }
    if (!verdict.solved()) {
        say("The task and your code are in {}", nearby(answer));
        say("For a hint: ./book exercise hint {}", exercise.name);
        const std::string text = regress::read_file(answer);
        if (file.empty() && is_untouched(exercise, text) &&
            lines_of(text) != lines_of(starter_of(exercise))) {
            say("For the task in the book's present words: ./book exercise reset {}",
                exercise.name);
        }
    }
    return verdict.solved();
}

bool check_next(const Workbook& workbook) {
    bool progress = false;
    for (const Exercise& exercise : workbook.exercises()) {
        if (known_to_be_solved(exercise, Workbook::folder())) {
            continue;
        }
        if (progress && !is_solved(exercise, Workbook::folder())) {
            introduce(workbook, &exercise);
            return true;
        }
        if (!progress && !check(workbook, exercise)) {
            return false;
        }
        progress = true;
    }
    introduce(workbook, nullptr);
    return true;
}

void introduce(const Workbook& workbook, const Exercise* exercise) {
    if (exercise == nullptr) {
        say("All {} exercises are solved. Well done.", workbook.exercises().size());
    } else {
        say("Next is exercise {}.{}, {}", exercise->chapter, exercise->number,
            title_of(*exercise));
        say("Open {}", nearby(workbook.answer(*exercise)));
    }
}

void list(const Workbook& workbook) {
    const std::vector<Exercise>& all = workbook.exercises();
    const std::set<std::string> done = workbook.solved();
    const auto solved = [&](const Exercise& e) { return done.count(e.name) != 0; };
    for (auto first = all.begin(); first != all.end();) {
        const auto last = std::find_if(
            first, all.end(), [&](const Exercise& e) { return e.chapter != first->chapter; });
        say("Chapter {}: {} of {} solved", first->chapter, std::count_if(first, last, solved),
            last - first);
        for (; first != last; ++first) {
            fmt::print("  {} {:<22} {}\n", solved(*first) ? marks().solved : "·", first->name,
                       title_of(*first));
        }
    }
    fmt::print("\n");
    say("{} of {} solved.", done.size(), all.size());
}

void list_as_json(const Workbook& workbook) {
    const std::set<std::string> done = workbook.solved();
    std::string
        objects; // The proof test holds names to a-z, 0-9 and _, so none needs escaping.
    for (const Exercise& exercise : workbook.exercises()) {
        objects += fmt::format(R"({}  {{"name": "{}", "chapter": {}, "solved": {}}})",
                               objects.empty() ? "" : ",\n", exercise.name, exercise.chapter,
                               done.count(exercise.name) != 0);
    }
    fmt::print("[\n{}\n]\n", objects);
}

void hint(const Workbook& workbook, const Exercise& exercise) {
    const std::vector<std::string> hints = exercise.hints();
    const std::size_t asked = workbook.take_hint(exercise);
    // After the last hint, asking again shows them all.
    for (std::size_t k = asked > hints.size() ? 1 : asked; k <= std::min(asked, hints.size());
         ++k) {
        say("Hint {} of {} for {}:", k, hints.size(), exercise.name);
        fmt::print("{}", wrapped(paragraph_translated(hints[k - 1])));
    }
    if (asked >= hints.size()) {
        fmt::print("\n");
        say("Still stuck? ./book exercise solution {}", exercise.name);
    }
}

void reset(const Workbook& workbook, const Exercise& exercise) {
    const std::filesystem::path backup = workbook.reset(exercise);
    const std::string file = nearby(workbook.answer(exercise));
    if (backup.empty()) {
        say("{} is the starter already.", file);
    } else if (is_untouched(exercise, regress::read_file(backup))) {
        say("{} is the present starter. Only its comments or spacing differed, and that "
            "copy is kept as {}",
            file, nearby(backup));
    } else {
        say("{} is the starter again. Your version is kept as {}", file, nearby(backup));
    }
}

} // namespace exercises
