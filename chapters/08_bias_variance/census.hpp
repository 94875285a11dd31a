// Every Pokémon that the simulator can make, and exact means over those that look alike.
#pragma once

#include <regress/data/simulator.hpp>

#include <array>
#include <unordered_map>

namespace regress {

// The share of each of all_species() in a world: that of the lecture's sixty training rows.
constexpr std::array<double, 4> shares = {32.0 / 60, 16.0 / 60, 8.0 / 60, 4.0 / 60};
constexpr std::size_t eevee = 3;

inline const Labels& species_names() {
    static const Labels names = [] {
        Labels all;
        for (const Species& species : all_species()) {
            all.push_back(species.name);
        }
        return all;
    }();
    return names;
}

// All 4,096 choices of (a, d, s).
inline const std::vector<Stats>& all_hidden_values() {
    static const std::vector<Stats> all = [] {
        constexpr int n = largest_hidden_value + 1;
        std::vector<Stats> choices(std::size_t{n} * n * n);
        int k = 0;
        for (Stats& choice : choices) {
            choice = {k / (n * n), k / n % n, k % n};
            ++k;
        }
        return choices;
    }();
    return all;
}

// One way for an evolution to go, and the chance that a catch goes that way.
struct Possibility {
    std::size_t species; // Its place in all_species(),
    std::size_t form;    // and the place of its new form among that species' forms.
    double cp;
    double hp;
    double cp_new;
    double chance;
};

template <class Visit>
void for_each_possibility(Visit visit) {
    for (std::size_t k = 0; k < shares.size(); ++k) {
        const Species& species = all_species()[k];
        const int levels = species.highest_level - species.lowest_level + 1;
        const std::size_t ways = all_hidden_values().size() * species.forms.size();
        const double chance = shares[k] / levels / static_cast<double>(ways);
        for (int level = species.lowest_level; level <= species.highest_level; ++level) {
            const double m = level_multiplier(level);
            for (const Stats& hidden : all_hidden_values()) {
                const double cp = combat_power(species.base, hidden, m);
                const double hp = hit_points(species.base, hidden, m);
                for (std::size_t form = 0; form < species.forms.size(); ++form) {
                    const double cp_new = combat_power(species.forms[form].base, hidden, m);
                    visit(Possibility{k, form, cp, hp, cp_new, chance});
                }
            }
        }
    }
}

// What a model is told. Each includes the ones before it.
enum class Sees { cp, species, hp, form };

class Census {
public:
    explicit Census(Sees sees) : sees_(sees) {
        for_each_possibility([&](const Possibility& p) {
            Group& group = groups_[look_of(p)];
            group.chance += p.chance;
            group.weighted_sum += p.chance * p.cp_new;
            ++size_;
        });
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    // The mean outcome of each row's look-alikes. The rows must come from the simulator,
    // and the census must not see the form, which rows do not record.
    [[nodiscard]] Vector ideals(const Sample& rows) const {
        Vector result(rows.size());
        for (std::size_t n = 0; n < rows.size(); ++n) {
            const Labels& names = species_names();
            const auto k =
                std::find(names.begin(), names.end(), rows.species[n]) - names.begin();
            result[n] = ideal({static_cast<std::size_t>(k), 0, rows.cp[n], rows.hp[n], 0, 0});
        }
        return result;
    }

    // The mean of (outcome - ideal)² over everyone, as the part that each species adds to it.
    [[nodiscard]] Vector noise_by_species() const {
        std::vector<double> noise(shares.size());
        for_each_possibility([&](const Possibility& p) {
            const double miss = p.cp_new - ideal(p);
            noise[p.species] += p.chance * miss * miss;
        });
        return vector_of(noise);
    }

private:
    struct Group {
        double chance = 0;
        double weighted_sum = 0;
    };

    // One number for all that is seen, with four decimal digits for CP and three for HP.
    [[nodiscard]] std::size_t look_of(const Possibility& p) const {
        return static_cast<std::size_t>(p.cp) +
               (sees_ >= Sees::hp ? static_cast<std::size_t>(p.hp) * 10'000 : 0) +
               (sees_ >= Sees::species ? p.species * 10'000'000 : 0) +
               (sees_ >= Sees::form ? p.form * 100'000'000 : 0);
    }

    [[nodiscard]] double ideal(const Possibility& p) const {
        const Group& group = groups_.at(look_of(p));
        return group.weighted_sum / group.chance;
    }

    Sees sees_;
    std::size_t size_ = 0;
    std::unordered_map<std::size_t, Group> groups_;
};

} // namespace regress
