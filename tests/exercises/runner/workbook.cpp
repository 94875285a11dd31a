#include "workbook.hpp"

#include "judge.hpp"
#include "language.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <regress/support/workers.hpp>

#include <fmt/format.h>

#include <cstdlib>

namespace exercises {

namespace fs = std::filesystem;
using regress::read_file;
using regress::write_file;

namespace {

// Tells clangd, and the editors that use it, where the headers are. Flags that a reader has written
// or added to are left alone, unless they are ours and the checkout has moved.
void write_compile_flags(const fs::path& file) {
    const std::string ours = "-DREGRESS_WORKBOOK\n";
    const std::string flags = ours + read_file(runner_folder() / "editor.txt");
    const std::string old = fs::exists(file) ? read_file(file) : ours;
    if (old.rfind(ours, 0) == 0 &&
        old.find(checkout().string() + "/common") == std::string::npos) {
        write_file(file, flags);
    }
}

} // namespace

Workbook::Workbook() {
    regress::make_folder(folder_);
    try {
        for (const Exercise& exercise : exercises_) {
            static_cast<void>(open(exercise));
        }
        write_compile_flags(folder_ / "compile_flags.txt");
    } catch (const regress::Error&) {
        return; // The answers in a read-only workbook can still be judged.
    }
}

fs::path Workbook::folder() {
    const char* moved = std::getenv("REGRESS_WORKBOOK");
    return moved != nullptr && *moved != '\0' ? fs::absolute(moved) : checkout() / "workbook";
}

const Exercise& Workbook::find(const std::string& name) const {
    const fs::path path = name; // A backup is NAME.K.cpp.
    for (const Exercise& exercise : exercises_) {
        if (name == exercise.name ||
            (path.extension() == ".cpp" && path.stem().stem() == exercise.name) ||
            name == fmt::format("{}.{}", exercise.chapter, exercise.number)) {
            return exercise;
        }
    }
    throw regress::UsageError("there is no exercise called '" + name +
                              "'; './book exercise list' has their names");
}

fs::path Workbook::answer(const Exercise& exercise) const {
    return answer_in(folder_, exercise);
}

fs::path Workbook::open(const Exercise& exercise) const {
    if (!fs::exists(fs::symlink_status(answer(exercise)))) {
        write_file(answer(exercise), starter_of(exercise));
    }
    return answer(exercise);
}

// Each build waits for those before it. The rest are judged side by side.
std::set<std::string> Workbook::solved() const {
    const Words builds = names_of(builds_of(folder_).solved);
    const Words others = regress::Workers().results(exercises_.size(), [&](std::size_t k) {
        const Exercise& exercise = exercises_[k];
        return !exercise.is_build() && is_solved(exercise, folder_) ? exercise.name : "";
    });
    std::set<std::string> names(others.begin(), others.end());
    names.erase("");
    names.insert(builds.begin(), builds.end());
    return names;
}

const Exercise* Workbook::next_unsolved(const Exercise* after) const {
    const std::size_t start =
        after == nullptr ? 0 : static_cast<std::size_t>(after - exercises_.data()) + 1;
    for (std::size_t i = 0; i < exercises_.size(); ++i) {
        const Exercise& exercise = exercises_[(start + i) % exercises_.size()];
        if (!is_solved(exercise, folder_)) {
            return &exercise;
        }
    }
    return nullptr;
}

std::size_t Workbook::take_hint(const Exercise& exercise) const {
    const fs::path file = folder_ / ".hints" / exercise.name;
    const std::size_t seen =
        fs::exists(file) ? std::strtoul(read_file(file).c_str(), nullptr, 10) : 0;
    regress::make_folder(file.parent_path());
    write_file(file, fmt::format("{}\n", seen + 1));
    return seen + 1;
}

fs::path Workbook::reset(const Exercise& exercise) const {
    const std::string starter = starter_of(exercise);
    const std::string theirs = read_file(answer(exercise));
    fs::path backup;
    if (theirs != starter) {
        for (int k = 1; backup.empty() || fs::exists(backup); ++k) {
            backup = folder_ / "backups" / fmt::format("{}.{}.cpp", exercise.name, k);
        }
        regress::make_folder(backup.parent_path());
        write_file(backup, theirs);
        write_file(answer(exercise), starter);
    }
    fs::remove(folder_ / ".hints" / exercise.name);
    return backup;
}

fs::path Workbook::keep_figure(const Exercise& exercise, const std::string& svg) const {
    fs::path file = folder_ / "figures" / (exercise.name + ".svg");
    regress::make_folder(file.parent_path());
    write_file(file, svg);
    return file;
}

} // namespace exercises
