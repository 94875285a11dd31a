/// @file
/// A set of evolutions, column by column.
#pragma once

#include <regress/learning/features.hpp>

#include <limits>
#include <string>

namespace regress {

/// Stands for a measurement that was not taken.
inline constexpr double not_measured = std::numeric_limits<double>::quiet_NaN();

/// One Pokémon to predict for: `Pokemon{"Pidgey", 400, 60, 1.9, 0.3}`. Measurements that the
/// model does not use may be left out: `Pokemon{"Pidgey", 400}`.
struct Pokemon {
    std::string species;          ///< Such as `Pidgey`.
    double cp = not_measured;     ///< Combat power.
    double hp = not_measured;     ///< Hit points.
    double weight = not_measured; ///< In kilograms.
    double height = not_measured; ///< In metres.
};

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

/// Throws Error unless each column is empty or as long as `cp`.
void require_equal_lengths(const Sample& sample);

/// The names of the empty input columns, such as `weight, height`.
std::string inputs_left_out(const Sample& sample);

/// The chosen rows, in the order given. A row may be chosen more than once. A column that is
/// empty, such as the targets of rows that are yet to be predicted, stays empty.
Sample pick(const Sample& sample, const Rows& rows);

/// The rows that hold this species.
Rows rows_of(const Sample& sample, const std::string& species);

/// Imaginary members of a species, with these CPs and its average HP, weight and height.
Sample typical_members(const Sample& train, const std::string& species, const Vector& cp);

} // namespace regress
