/// @file
/// A set of evolutions, column by column.
#pragma once

#include <regress/learning/features.hpp>

#include <string>

namespace regress {

/// Evolutions: row `n` of every column describes the same Pokémon.
/// A sample of pairs has only `cp` and `cp_new`; its other columns are empty.
struct Sample {
    std::string origin;      ///< Where the rows came from, for messages.
    Labels species;          ///< The species before evolution.
    Vector cp;               ///< Combat power before evolution.
    Vector hp;               ///< Hit points before evolution.
    Vector weight;           ///< Weight before evolution, in kilograms.
    Vector height;           ///< Height before evolution, in metres.
    Vector cp_new;           ///< Combat power after evolution: the value to predict.
    std::size_t dropped = 0; ///< The rows of its file that were left out for missing cells.

    /// The number of rows.
    [[nodiscard]] std::size_t size() const { return cp.size(); }
};

/// Rows to learn from, and rows to be judged on.
struct Split {
    Sample train; ///< The training set.
    Sample test;  ///< The test set.
};

/// The chosen rows, in the order given. A row may be chosen more than once.
Sample pick(const Sample& sample, const Rows& rows);

/// The rows that hold this species.
Rows rows_of(const Sample& sample, const std::string& species);

/// Imaginary members of a species, with these CPs and its average HP, weight and height.
Sample typical_members(const Sample& train, const std::string& species, const Vector& cp);

} // namespace regress
