/// @file
/// The game's rules of 2016: the true function behind the table, and a way to make more tables.
#pragma once

#include <regress/data/sample.hpp>
#include <regress/learning/random.hpp>

#include <cstdint>

namespace regress {

/// Three strengths. A species has base values @f$ (A, D, S) @f$, and each Pokémon adds its own
/// hidden @f$ (v_A, v_D, v_S) @f$.
struct Stats {
    int attack;  ///< @f$ A @f$ or @f$ v_A @f$.
    int defence; ///< @f$ D @f$ or @f$ v_D @f$.
    int stamina; ///< @f$ S @f$ or @f$ v_S @f$.
};

/// Each hidden value is a whole number from 0 to this.
inline constexpr int largest_hidden_value = 15;

/// What a Pokémon can evolve into.
struct Form {
    std::string name; ///< Such as `Pidgeotto`.
    Stats base;       ///< Its base stats.
};

/// One of the table's species.
struct Species {
    std::string name;        ///< Such as `Pidgey`.
    Stats base;              ///< Its base stats before evolution.
    double usual_weight;     ///< In kilograms.
    std::size_t rows;        ///< How many of the 75 rows it has.
    double share;            ///< Its share of the sixty training rows.
    int lowest_level;        ///< The simulator draws whole levels from this one…
    int highest_level;       ///< …up to and including this one.
    std::vector<Form> forms; ///< It evolves into one of these, each as likely as the others.
};

/// Pidgey, Weedle, Caterpie and Eevee, in the order of the table.
const std::vector<Species>& all_species();

/// The one of all_species() with this name. Throws Error if there is none.
const Species& species_named(const std::string& name);

/// The multiplier @f$ m @f$ at a level from 1 to 30, half levels included.
/// Throws Error outside that range.
double level_multiplier(double level);

/// @f$ \max(10, \lfloor (A + v_A) \sqrt{D + v_D} \sqrt{S + v_S} \; m^2 / 10 \rfloor) @f$.
double combat_power(const Stats& base, const Stats& hidden, double m);

/// @f$ \max(10, \lfloor (S + v_S) \, m \rfloor) @f$.
double hit_points(const Stats& base, const Stats& hidden, double m);

/// One row of a table.
struct Evolution {
    std::string species; ///< The species before evolution.
    double cp;           ///< Combat power before evolution.
    double hp;           ///< Hit points before evolution.
    double weight;       ///< In kilograms, to two decimals.
    double height;       ///< In metres, to two decimals.
    double cp_new;       ///< Combat power after evolution.
};

/// Catches one Pokémon of this species and evolves it.
Evolution random_evolution(const Species& species, Generator& generator);

/// The same rows, column by column.
Sample sample_of(const std::vector<Evolution>& evolutions, const std::string& origin);

/// Catches and evolves this many Pokémon of one species.
Sample simulate_species(const Species& species, std::size_t rows, Generator& generator);

/// The best @f$ w @f$ in @f$ \hat y = w x @f$ for this species, measured on a huge catch.
double true_ratio(const Species& species);

/// A fresh training set, with the species as nearly in their shares as `rows` allows. They come
/// in the order of all_species(), and a very small world may lack one.
Sample simulate_world(std::size_t rows, Generator& generator);

/// 75 rows with the real table's species in the real table's order, so lecture_split() applies.
Sample simulate_table(Generator& generator);

/// The table that a fresh generator with this seed gives.
Sample simulate_table(std::uint32_t seed);

/// The seed of `data/simulated.csv`. It was chosen to show the lecture's effects.
inline constexpr std::uint32_t shipped_seed = 2329;

} // namespace regress
