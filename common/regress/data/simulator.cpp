#include <regress/data/simulator.hpp>

#include <regress/support/error.hpp>

#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <fmt/format.h>

#include <array>
#include <cmath>

namespace regress {

namespace {

int uniform(int lowest, int highest, Generator& generator) {
    return boost::random::uniform_int_distribution<>(lowest, highest)(generator);
}

// What the game's screen shows of a weight or a height.
double as_displayed(double value) {
    return std::max(0.01, std::round(value * 100) / 100);
}

// Adds Pokémon of one species until there are `rows` in all.
void catch_up_to(std::size_t rows, const Species& species, std::vector<Evolution>& caught,
                 Generator& generator) {
    while (caught.size() < rows) {
        caught.push_back(random_evolution(species, generator));
    }
}

} // namespace

const std::vector<Species>& all_species() {
    static const std::vector<Form> eevee_forms = {{"Vaporeon", {186, 168, 260}},
                                                  {"Jolteon", {192, 174, 130}},
                                                  {"Flareon", {238, 178, 130}}};
    // Name, (A, D, S), kilograms, rows, share, lowest and highest level, what it becomes.
    static const std::vector<Species> species = {
        {"Pidgey", {94, 90, 80}, 1.8, 39, 32.0 / 60, 1, 21, {{"Pidgeotto", {126, 122, 126}}}},
        {"Weedle", {68, 64, 80}, 3.2, 20, 16.0 / 60, 1, 21, {{"Kakuna", {62, 82, 90}}}},
        {"Caterpie", {62, 66, 90}, 2.9, 10, 8.0 / 60, 1, 21, {{"Metapod", {56, 86, 100}}}},
        {"Eevee", {114, 128, 110}, 6.5, 6, 4.0 / 60, 17, 21, eevee_forms}};
    return species;
}

const Species& species_named(const std::string& name) {
    for (const Species& species : all_species()) {
        if (species.name == name) {
            return species;
        }
    }
    throw Error(fmt::format("the simulator has no rules for the species \"{}\"", name));
}

double level_multiplier(double level) {
    constexpr std::array<double, 4> levels = {1, 10, 20, 30};
    constexpr std::array<double, 4> m = {0.094, 0.4225, 0.5974, 0.7317};
    for (std::size_t i = 0; i + 1 < levels.size(); ++i) {
        if (levels[i] <= level && level <= levels[i + 1]) {
            // Between two of those levels, the square of m follows a straight line.
            const double t = (level - levels[i]) / (levels[i + 1] - levels[i]);
            return std::sqrt((1 - t) * m[i] * m[i] + t * m[i + 1] * m[i + 1]);
        }
    }
    throw Error(fmt::format("the rules cover levels 1 to 30, not {}", level));
}

double combat_power(const Stats& base, const Stats& hidden, double m) {
    const double attack = base.attack + hidden.attack;
    const double defence = base.defence + hidden.defence;
    const double stamina = base.stamina + hidden.stamina;
    const double power = attack * std::sqrt(defence) * std::sqrt(stamina) * m * m / 10;
    return std::max(10.0, std::floor(power));
}

double hit_points(const Stats& base, const Stats& hidden, double m) {
    return std::max(10.0, std::floor((base.stamina + hidden.stamina) * m));
}

Evolution random_evolution(const Species& species, Generator& generator) {
    // Evolution keeps the level and the hidden values, and changes only the base stats.
    const int level = uniform(species.lowest_level, species.highest_level, generator);
    const Stats hidden = {uniform(0, largest_hidden_value, generator),
                          uniform(0, largest_hidden_value, generator),
                          uniform(0, largest_hidden_value, generator)};
    const int choice = uniform(0, static_cast<int>(species.forms.size()) - 1, generator);
    const Form& form = species.forms[static_cast<std::size_t>(choice)];
    const double m = level_multiplier(level);

    // Size plays no part in combat power.
    boost::random::normal_distribution<> around_one(1, 0.125);
    const double h = around_one(generator);
    const double g = around_one(generator);

    return {species.name,
            combat_power(species.base, hidden, m),
            hit_points(species.base, hidden, m),
            as_displayed(species.usual_weight * (g + h * h - 1)),
            as_displayed(0.3 * h),
            combat_power(form.base, hidden, m)};
}

Sample sample_of(const std::vector<Evolution>& evolutions, const std::string& origin) {
    const Vector zeros(evolutions.size(), 0.0);
    Sample sample{origin, Labels(evolutions.size()), zeros, zeros, zeros, zeros, zeros};
    for (std::size_t row = 0; row < evolutions.size(); ++row) {
        sample.species[row] = evolutions[row].species;
        sample.cp[row] = evolutions[row].cp;
        sample.hp[row] = evolutions[row].hp;
        sample.weight[row] = evolutions[row].weight;
        sample.height[row] = evolutions[row].height;
        sample.cp_new[row] = evolutions[row].cp_new;
    }
    return sample;
}

Sample simulate_species(const Species& species, std::size_t rows, Generator& generator) {
    std::vector<Evolution> caught;
    catch_up_to(rows, species, caught, generator);
    return sample_of(caught, "a simulated catch");
}

double true_ratio(const Species& species) {
    Generator generator(1);
    const Sample huge = simulate_species(species, 50'000, generator);
    return inner_prod(huge.cp, huge.cp_new) / inner_prod(huge.cp, huge.cp);
}

Sample simulate_world(std::size_t rows, Generator& generator) {
    std::vector<Evolution> caught;
    double share_so_far = 0;
    for (const Species& species : all_species()) {
        share_so_far += species.share;
        const double due = std::round(share_so_far * static_cast<double>(rows));
        catch_up_to(static_cast<std::size_t>(due), species, caught, generator);
    }
    return sample_of(caught, "a simulated world");
}

Sample simulate_table(Generator& generator) {
    std::vector<Evolution> caught;
    for (const Species& species : all_species()) {
        catch_up_to(caught.size() + species.rows, species, caught, generator);
    }
    return sample_of(caught, "a simulated table");
}

Sample simulate_table(std::uint32_t seed) {
    Generator generator(seed);
    return simulate_table(generator);
}

} // namespace regress
