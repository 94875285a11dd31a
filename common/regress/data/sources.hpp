/// @file
/// Where samples come from: the lecture, the two 75-row tables, and the reader's own files.
#pragma once

#include <regress/data/sample.hpp>

namespace regress {

/// The columns that a program needs.
enum class Columns {
    pairs,  ///< `cp` and `cp_new`.
    all,    ///< Also `species`, `hp`, `weight` and `height`.
    offered ///< All if the file has a column of species, and otherwise the pairs.
};

/// Which 75-row table to use.
enum class Source { real, simulated };

/// The book's running question: what does a Pokémon with this CP become?
inline constexpr double asked_cp = 400;

/// The lecture's ten training pairs and ten test pairs.
Split lecture_pairs();

/// The real table if `./book data` has stored it, and otherwise the simulated one.
/// The environment variable `REGRESS_REAL_TABLE`, if set, names the file in place of the stored one.
Source default_source();

/// All 75 rows. Throws Error if the real table is asked for and not there.
Sample whole_table(Source source);

/// The lecture's split of a 75-row table: sixty rows for training and ten for testing.
Split lecture_split(const Sample& table);

/// A reader's file, or standard input if `path` is `-`. If rows with missing cells were dropped,
/// the sample's origin says how many. `encoding` is a name that iconv knows; empty means UTF-8.
Sample read_sample(const std::string& path, Columns columns, const std::string& encoding = "");

/// Throws an Error that names the first species of the test set that the training set lacks.
void require_known_species(const Split& split);

} // namespace regress
