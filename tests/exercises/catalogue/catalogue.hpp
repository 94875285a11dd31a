// The exercises, found by their files. For an exercise NAME, number K in its chapter:
//
//     chapters/NN_chapter/exercises/K_NAME.cpp    the task and the starter
//     chapters/NN_chapter/exercises/K_NAME.md     the hints, a paragraph each
//     tests/exercises/solutions/NAME.cpp          the explained solution
//     tests/exercises/checks/NAME.cpp             the check, and wrong answers that it rejects
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace exercises {

struct Exercise {
    std::string name;
    int chapter;
    int number;        // Within the chapter.
    std::string title; // The first line of the task.
    std::filesystem::path starter;
    std::filesystem::path hints_file;
    std::filesystem::path solution;
    std::filesystem::path check;

    // Whether it is its chapter's "Build it", which calls the earlier ones and has a result.
    [[nodiscard]] bool is_build() const { return number == 0; }
    [[nodiscard]] std::vector<std::string> hints() const;
};

// The checkout that this program was built from.
std::filesystem::path checkout();

// The exercises of one folder of chapters/, in order.
std::vector<Exercise> exercises_of(const std::filesystem::path& chapter_folder);

// Every exercise, in reading order.
std::vector<Exercise> all_exercises();

// The path as the reader would type it from where they are.
std::string nearby(const std::filesystem::path& path);

// The lines of a text, without carriage returns or trailing spaces.
std::vector<std::string> lines_of(const std::string& text);

} // namespace exercises
