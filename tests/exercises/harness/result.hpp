// What a "Build it" exercise shows once it is solved: the reader's code, played on the data.
// A result runs as a check does, so a crash in it is explained in the same way.
#pragma once

#include "check.hpp"

#include <regress/data/lecture.hpp>
#include <regress/presentation/plots.hpp>

namespace regress::check {

// Runs `body`, and keeps what the reader's code prints out of the way.
void play(void (*body)());

// Adds a paragraph to the result, formatted by phrase().
void say_text(const std::string& paragraph);

template <class... Values>
void say(const std::string& format, const Values&... values) {
    say_text(phrase(format, values...));
}

// Adds a table.
void show(TextTable table);

// Draws the one figure of a result, or of a failed trial.
void draw(const Figure& figure);

// The lecture's split of the table that the chapters use. It says which that is.
Split species_data();

// A model's errors: the reader's and the book's as RMSEs, and the lecture's as it prints them.
struct ErrorsRow {
    std::string name;
    Errors yours;
    Errors book;
    Errors printed;
};

// Shows the reader's beside the book's, and then in the lecture's measure beside the lecture's.
void show_errors(const std::string& heading, const Split& data,
                 const std::vector<ErrorsRow>& rows);

// Shows lines, each with a name and (b, w), above the book's best line and the lecture's.
void show_lines(const std::vector<std::pair<std::string, Vector>>& rows);

// Predictions for any rows.
using Predictor = std::function<Vector(const Sample&)>;

// Answers the question about CP 400 for each species, and draws the reader's curves.
void show_species(const Split& data, const Predictor& yours, const Predictor& book);

} // namespace regress::check
