// What chapter 9 asks of its command line, beyond the limits of each knob.
#pragma once

#include <regress/data/csv/header.hpp>
#include <regress/regress.hpp>

#include <filesystem>

namespace regress {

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
