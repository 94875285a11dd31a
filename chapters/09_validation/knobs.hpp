// Chapter 9's knobs, and the rows and columns that they ask for.
#pragma once

#include <regress/data/csv/header.hpp>
#include <regress/regress.hpp>

#include <filesystem>

namespace regress {

inline std::vector<Option> validation_knobs() {
    return {choice_option("model", "the design", "full", {"line", "ratios", "lines", "full"}),
            whole_option("degree", "a polynomial instead, on the lecture's ten rows or yours",
                         "3", 1, 9),
            number_option("lambda", "the price of the squared weights", "0", 0, 1e30),
            whole_option("leave-out", "show the polynomial without this row", "", 1, 2000),
            whole_option("folds", "use this many folds, not leave-one-out", "5", 2, 100),
            whole_option("seed", "the seed for dealing folds", "1", 0, 4'294'967'295),
            flag_option("freely", "deal folds without regard to species")};
}

// The rows for the polynomials: the lecture's ten, or the reader's.
inline Sample pairs_of(Chapter& chapter) {
    Sample pairs = chapter.knobs.given("train") ? chapter.data.train : lecture_pairs().train;
    chapter.say("The polynomials use the {} rows of {}.", pairs.size(), pairs.origin);
    return pairs;
}

// Pairs if the command line has `--train FILE` and that file has no column of species.
inline Columns columns_offered(int argc, char** argv) {
    for (int i = 1; i < argc; ++i) {
        const std::string word = argv[i];
        const std::string path = word == "--train" && i + 1 < argc ? argv[i + 1]
                                 : word.rfind("--train=", 0) == 0  ? word.substr(8)
                                                                   : "";
        std::error_code absent;
        if (!std::filesystem::is_regular_file(path, absent)) { // A pipe can be read only once.
            continue;
        }
        Columns columns = Columns::all;
        try {
            csv::Input input = csv::Input::open(path, "");
            const csv::Header header = csv::read_header(input, {"cp", "cp_new"});
            columns = Columns::pairs;
            static_cast<void>(header.position_of("species"));
        } catch (const Error&) { // Any other fault is reported when the file is read in full.
            return columns;
        }
    }
    return Columns::all;
}

inline bool wants_folds(const Arguments& knobs) {
    return knobs.given("folds") || knobs.given("seed") || knobs.given("freely");
}

// Refuses knobs that contradict each other or the sample. `curve` says that the model is a
// polynomial.
inline void check_knobs(const Arguments& knobs, const Sample& sample, bool curve) {
    if (curve && knobs.given("model")) {
        throw UsageError("--degree and --leave-out are for polynomials: leave out --model");
    }
    if (knobs.given("leave-out") && wants_folds(knobs)) {
        throw UsageError(
            "--leave-out holds out one row: it takes no --folds, --seed or --freely");
    }
    if (!curve && sample.species.empty() && knobs.text("model") != "line") {
        throw Error(
            fmt::format("{}: --model {} needs the columns species, hp, weight and height",
                        sample.origin, knobs.text("model")));
    }
    const char* knob = wants_folds(knobs) ? "folds" : "leave-out";
    if ((wants_folds(knobs) || knobs.given(knob)) && knobs.whole(knob) > sample.size()) {
        throw Error(fmt::format("{}: too few rows for --{} {}: there are {}", sample.origin,
                                knob, knobs.whole(knob), sample.size()));
    }
}

} // namespace regress
