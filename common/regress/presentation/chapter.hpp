/// @file
/// What all chapter programs do alike: read the command line, load the data, publish a report.
#pragma once

#include <regress/data/sources.hpp>
#include <regress/presentation/report.hpp>

namespace regress {

/// One run of a chapter: a report to fill, with the data at hand.
struct Chapter : Report {
    Split data; ///< The training set and the test set.
    /// The table behind both sets; empty for the lecture's pairs and for a reader's files.
    std::optional<Source> source;

    /// Names and returns `asked.cp`: asked_cp, or the median input if that is far from the data.
    double asked();
};

/// A chapter program.
struct Program {
    std::string slug;                         ///< Its name, after `regress-`.
    std::string summary;                      ///< What it shows, for `--help`.
    Columns columns;                          ///< The columns that it uses.
    std::vector<Option> knobs;                ///< Its own options.
    std::function<void(Chapter&)> play;       ///< Plays the whole chapter.
    std::function<void(Chapter&)> experiment; ///< Runs instead when a knob is given.
    std::size_t most_rows = 100'000;          ///< The most rows that it takes in one set.
};

/// Loads the data that `arguments` choose, and starts the report by saying what it is.
Chapter open_chapter(const Program& program, const Arguments& arguments);

/// The whole of a chapter's `main`. Returns the exit status.
int run_chapter(int argc, const char* const* argv, const Program& program);

} // namespace regress
