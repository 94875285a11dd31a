#include "commands.hpp"

#include "judge.hpp"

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

void print_paragraph(std::string text) {
    std::replace(text.begin(), text.end(), '\n', ' ');
    fmt::print("{}", wrapped(text));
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
            fmt::print("Your figure is {}\n",
                       nearby(workbook.keep_figure(exercise, verdict.figure)));
        } catch (const regress::Error& error) { // The verdict stands.
            fmt::print("Your figure is not kept: {}\n", error.what());
        }
    }
    if (!verdict.solved()) {
        fmt::print("The task and your code are in {}\nFor a hint: ./book exercise hint {}\n",
                   nearby(answer), exercise.name);
        const std::string text = regress::read_file(answer);
        if (file.empty() && is_untouched(exercise, text) &&
            lines_of(text) != lines_of(regress::read_file(exercise.starter))) {
            fmt::print("For the task in the book's present words: ./book exercise reset {}\n",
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
        fmt::print("All {} exercises are solved. Well done.\n", workbook.exercises().size());
    } else {
        fmt::print("Next is exercise {}.{}, {}\nOpen {}\n", exercise->chapter, exercise->number,
                   exercise->title, nearby(workbook.answer(*exercise)));
    }
}

void list(const Workbook& workbook) {
    const std::vector<Exercise>& all = workbook.exercises();
    const std::set<std::string> done = workbook.solved();
    const auto solved = [&](const Exercise& e) { return done.count(e.name) != 0; };
    for (auto first = all.begin(); first != all.end();) {
        const auto last = std::find_if(
            first, all.end(), [&](const Exercise& e) { return e.chapter != first->chapter; });
        fmt::print("Chapter {}: {} of {} solved\n", first->chapter,
                   std::count_if(first, last, solved), last - first);
        for (; first != last; ++first) {
            fmt::print("  {} {:<22} {}\n", solved(*first) ? marks().solved : "·", first->name,
                       first->title);
        }
    }
    fmt::print("\n{} of {} solved.\n", done.size(), all.size());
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
        fmt::print("Hint {} of {} for {}:\n", k, hints.size(), exercise.name);
        print_paragraph(hints[k - 1]);
    }
    if (asked >= hints.size()) {
        fmt::print("\nStill stuck? ./book exercise solution {}\n", exercise.name);
    }
}

void reset(const Workbook& workbook, const Exercise& exercise) {
    const std::filesystem::path backup = workbook.reset(exercise);
    const std::string file = nearby(workbook.answer(exercise));
    if (backup.empty()) {
        fmt::print("{} is the starter already.\n", file);
    } else if (is_untouched(exercise, regress::read_file(backup))) {
        fmt::print("{} is the present starter. Only its comments or spacing differed, and that "
                   "copy is kept as {}\n",
                   file, nearby(backup));
    } else {
        fmt::print("{} is the starter again. Your version is kept as {}\n", file,
                   nearby(backup));
    }
}

} // namespace exercises
