// The reader's own folder. Every release must open what an earlier one stored here:
//
//     NAME.cpp              their answer, which only reset() ever replaces
//     backups/NAME.K.cpp    what the K-th reset replaced
//     .hints/NAME           how many hints they have seen
//
// The runner also writes compile_flags.txt and figures/NAME.svg, which it can always make again.
#pragma once

#include <catalogue.hpp>

#include <set>

namespace exercises {

class Workbook {
public:
    // Opens it, and adds any missing starters if it can be written to.
    Workbook();

    // REGRESS_WORKBOOK, or else workbook/ in the checkout.
    static std::filesystem::path folder();

    [[nodiscard]] const std::vector<Exercise>& exercises() const { return exercises_; }

    // Takes NAME, or the path of its file. Throws UsageError if there is no such exercise.
    [[nodiscard]] const Exercise& find(const std::string& name) const;

    [[nodiscard]] std::filesystem::path answer(const Exercise& exercise) const;

    // The same, where the file is about to be read. Throws Error if it is missing and cannot be added.
    [[nodiscard]] std::filesystem::path open(const Exercise& exercise) const;

    // The names of the solved exercises.
    [[nodiscard]] std::set<std::string> solved() const;

    // The first unsolved exercise after `after`, going round to the start; null if there is none.
    [[nodiscard]] const Exercise* next_unsolved(const Exercise* after = nullptr) const;

    // Counts one more hint as seen, and returns how many have been.
    [[nodiscard]] std::size_t take_hint(const Exercise& exercise) const;

    // Restores the starter, and returns where the reader's version went, if they had one.
    [[nodiscard]] std::filesystem::path reset(const Exercise& exercise) const;

    // Stores the figure of a verdict, and returns where.
    [[nodiscard]] std::filesystem::path keep_figure(const Exercise& exercise,
                                                    const std::string& svg) const;

private:
    std::filesystem::path folder_ = folder();
    std::vector<Exercise> exercises_ = all_exercises();
};

} // namespace exercises
