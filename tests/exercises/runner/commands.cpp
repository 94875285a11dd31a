#include "commands.hpp"

#include "judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unistd.h>

namespace exercises {

namespace {

std::string mark(bool solved) {
    const char* sign = solved ? "✓" : "✗";
    const bool colour = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
    return colour ? fmt::format("\x1b[1;{}m{}\x1b[0m", solved ? 32 : 31, sign) : sign;
}

void print_paragraph(std::string text) {
    std::replace(text.begin(), text.end(), '\n', ' ');
    fmt::print("{}", wrapped(text));
}

void print_failure(const Exercise& exercise, const Verdict& verdict) {
    fmt::print("{} {} {}.\n\n", mark(false), exercise.name,
               verdict.kind == Verdict::Kind::does_not_compile ? "does not compile"
                                                               : "is not solved yet");
    if (exercise.is_build() && !verdict.passed.empty()) {
        fmt::print("  {} {}\n", mark(true), verdict.passed);
    }
    fmt::print("{}{}{}", verdict.evidence, verdict.evidence.empty() ? "" : "\n",
               wrapped(verdict.diagnosis));
    if (!verdict.printed.empty()) {
        fmt::print("\n  Your code printed:\n{}", verdict.printed);
    }
    fmt::print("\n");
}

} // namespace

bool check(const Workbook& workbook, const Exercise& exercise) {
    const auto [verdict, borrowed] = judge(exercise, workbook.answer(exercise));
    if (verdict.solved()) {
        fmt::print("{} {} is solved.\n{}{}", mark(true), exercise.name,
                   verdict.result.empty() ? "" : "\n", wrapped(verdict.result));
    } else {
        print_failure(exercise, verdict);
    }
    if (!borrowed.empty()) {
        std::string names;
        for (const Exercise& other : borrowed) {
            names += (names.empty() ? "" : ", ") + other.name;
        }
        fmt::print("{}\n",
                   wrapped("The book's code stands in for what you have not solved yet: " +
                           names + "."));
    }
    if (!verdict.figure.empty()) {
        fmt::print("Your figure is {}\n",
                   nearby(workbook.keep_figure(exercise, verdict.figure)));
    }
    if (!verdict.solved()) {
        fmt::print("The task and your code are in {}\nFor a hint: ./book exercise hint {}\n",
                   nearby(workbook.answer(exercise)), exercise.name);
    }
    return verdict.solved();
}

bool check_next(const Workbook& workbook) {
    bool progress = false;
    for (const Exercise& exercise : workbook.exercises()) {
        if (known_to_be_solved(exercise, workbook.answer(exercise))) {
            continue;
        }
        if (progress && !is_solved(exercise, workbook.answer(exercise))) {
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
    std::set<std::string> done;
    for (const Exercise& exercise : all) {
        if (is_solved(exercise, workbook.answer(exercise))) {
            done.insert(exercise.name);
        }
    }
    const auto solved = [&](const Exercise& e) { return done.count(e.name) != 0; };
    for (auto first = all.begin(); first != all.end();) {
        const auto last = std::find_if(
            first, all.end(), [&](const Exercise& e) { return e.chapter != first->chapter; });
        fmt::print("Chapter {}: {} of {} solved\n", first->chapter,
                   std::count_if(first, last, solved), last - first);
        for (; first != last; ++first) {
            fmt::print("  {} {:<22} {}\n", solved(*first) ? mark(true) : "·", first->name,
                       first->title);
        }
    }
    fmt::print("\n{} of {} solved.\n", done.size(), all.size());
}

void list_as_json(const Workbook& workbook) {
    std::string
        objects; // The proof test holds names to a-z, 0-9 and _, so none needs escaping.
    for (const Exercise& exercise : workbook.exercises()) {
        objects += fmt::format(R"({}  {{"name": "{}", "chapter": {}, "solved": {}}})",
                               objects.empty() ? "" : ",\n", exercise.name, exercise.chapter,
                               is_solved(exercise, workbook.answer(exercise)));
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
    } else {
        fmt::print("{} is the starter again. Your version is kept as {}\n", file,
                   nearby(backup));
    }
}

} // namespace exercises
