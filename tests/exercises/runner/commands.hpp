// What the reader can ask for, and what they see.
#pragma once

#include "workbook.hpp"

namespace exercises {

// Judges the workbook's answer, or else this file, and prints the verdict. Returns whether it is
// solved.
bool check(const Workbook& workbook, const Exercise& exercise,
           const std::filesystem::path& file = {});

// Checks the first unsolved exercise, or says which is next if that has just been solved.
// Returns false if it showed a failure.
bool check_next(const Workbook& workbook);

// Says which exercise comes next and where its file is, or that there is none.
void introduce(const Workbook& workbook, const Exercise* exercise);

void list(const Workbook& workbook);
void list_as_json(const Workbook& workbook);
void hint(const Workbook& workbook, const Exercise& exercise);
void reset(const Workbook& workbook, const Exercise& exercise);

// Checks each file as it is saved, until all are solved or the reader quits.
void watch(const Workbook& workbook, const Exercise* current);

} // namespace exercises
