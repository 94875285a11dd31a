// Chapter 8's knobs, and the model that they choose.
#pragma once

#include "worlds.hpp"

#include <regress/support/error.hpp>

#include <thread>

namespace regress {

// Every world's design matrix is kept, at up to 150 bytes a row.
constexpr std::size_t most_rows_in_all = 2'000'000;

inline std::vector<Option> all_knobs() {
    return {
        choice_option("model", "the design", "polynomial", {"polynomial", "lines", "full"}),
        whole_option("degree", "the polynomial's degree", "2", 0, 9),
        number_option("lambda", "the price of the squared weights", "0", 0, 1e30),
        whole_option("rows",
                     "training rows in each world (unless given, 10 for a polynomial and 60 "
                     "otherwise; at most 2,000,000 in all worlds together)",
                     "", 10, 10'000),
        whole_option("world", "show the polynomial of this one world", "", 1, most_worlds),
        whole_option("worlds", "how many worlds", "2000", 2, most_worlds),
        whole_option("test-rows", "the size of the simulated test set", "1500", 15, 30'000),
        whole_option("seed", "another seed gives other worlds and test rows", "1", 0, 100'000),
        whole_option("threads", "how many threads (unless given, one a core, up to 8)", "", 1,
                     16),
        flag_option("whole", "play the whole chapter, with the four knobs above")};
}

inline Worlds worlds_of(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    return {chapter.value("worlds", knobs.whole("worlds")), knobs.whole("seed"),
            knobs.given("threads") ? knobs.whole("threads") : cores,
            chapter.value("test_rows", knobs.whole("test-rows"))};
}

// Refuses a knob that would have no effect beside `chosen`.
inline void refuse_beside(const Arguments& knobs, const std::string& chosen,
                          const Labels& others) {
    for (const std::string& other : others) {
        if (knobs.given(other)) {
            throw UsageError(fmt::format("--{} does not go with {}", other, chosen));
        }
    }
}

inline bool has_own_table(const Arguments& knobs) {
    return knobs.given("train") || knobs.given("test");
}

inline bool wants_whole_chapter(const Arguments& knobs) {
    if (has_own_table(knobs) && (!knobs.given("whole") || knobs.given("test-rows"))) {
        throw UsageError(
            "these knobs are for simulated worlds, which use no table of yours: with "
            "--train or --test give no knob, or --whole with --worlds, --seed or --threads");
    }
    if (knobs.given("whole")) {
        refuse_beside(knobs, "--whole", {"model", "degree", "lambda", "rows", "world"});
    }
    return knobs.given("whole");
}

struct Model {
    Design design;
    Sees sees;
    std::size_t rows;
};

inline Model model_of(const Arguments& knobs) {
    const std::string& name = knobs.text("model");
    Model model{polynomial_design(knobs.whole("degree")), Sees::cp, 10};
    if (name != "polynomial") {
        refuse_beside(knobs, "--model " + name, {"degree", "world"});
        model = name == "lines" ? Model{species_lines, Sees::species, 60}
                                : Model{full_model, Sees::hp, 60};
    }
    if (knobs.given("rows")) {
        model.rows = knobs.whole("rows");
    }
    if (!knobs.given("world") && model.rows * knobs.whole("worlds") > most_rows_in_all) {
        throw UsageError(
            fmt::format("--rows times --worlds may be at most {}", fixed(most_rows_in_all, 0)));
    }
    return model;
}

} // namespace regress
