#include <regress/data/designs.hpp>

#include <regress/data/simulator.hpp>
#include <regress/data/sources.hpp>
#include <regress/learning/least_squares.hpp>
#include <regress/learning/loss.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <map>

namespace regress {

Design polynomial_design(std::size_t degree) {
    return [degree](const Sample& sample, const Labels& /*levels*/) {
        return polynomial("cp", sample.cp, degree);
    };
}

Features single_line(const Sample& sample, const Labels& /*levels*/) {
    return polynomial("cp", sample.cp, 1);
}

Features species_ratios(const Sample& sample, const Labels& levels) {
    return products(indicators(sample.species, levels), feature("cp", sample.cp));
}

// A bias for each species, and then a weight for each species' CP.
Features species_lines(const Sample& sample, const Labels& levels) {
    const Features is = indicators(sample.species, levels);
    return is | products(is, feature("cp", sample.cp));
}

// The lines, a bend for each of them, and three parabolas that all species share.
Features full_model(const Sample& sample, const Labels& levels) {
    const Features is = indicators(sample.species, levels);
    const Features cp_squared = feature("cp^2", element_prod(sample.cp, sample.cp));
    return species_lines(sample, levels) | products(is, cp_squared) |
           powers("hp", sample.hp, 2) | powers("height", sample.height, 2) |
           powers("weight", sample.weight, 2);
}

Design design_named(const std::string& name) {
    const std::map<std::string, Design> designs{{"line", single_line},
                                                {"ratios", species_ratios},
                                                {"lines", species_lines},
                                                {"full", full_model}};
    return designs.at(name);
}

Features TrainedModel::features(const Sample& sample) const {
    require_equal_lengths(sample);
    try {
        Features result = design(sample, levels);
        if (result.x.size1() != sample.size()) {
            throw ublas::bad_size("a design must make one row for each example");
        }
        return result;
    } catch (const std::logic_error&) { // Sizes clash when a design uses an empty column.
        const std::string left_out = inputs_left_out(sample);
        if (left_out.empty()) {
            throw;
        }
        throw Error("the model needs a measurement that was left out; not given: " + left_out);
    }
}

Vector TrainedModel::operator()(const Sample& sample) const {
    return predict(features(sample), theta);
}

double TrainedModel::operator()(const Pokemon& pokemon) const {
    if (!levels.empty() && std::count(levels.begin(), levels.end(), pokemon.species) == 0) {
        throw Error(fmt::format("the model has never seen the species \"{}\": it knows only {}",
                                pokemon.species, fmt::join(levels, ", ")));
    }
    if (std::isnan(pokemon.cp)) {
        throw Error("the model needs the Pokémon's cp, which was left out");
    }
    const auto cell = [](double value) { return Vector(std::isnan(value) ? 0 : 1, value); };
    const auto& [species, cp, hp, weight, height] = pokemon;
    return (*this)(Sample{
        "one Pokémon", {species}, cell(cp), cell(hp), cell(weight), cell(height), {}})[0];
}

TrainedModel train_model(const Design& design, const Sample& train, double lambda) {
    if (train.cp_new.empty()) {
        throw Error("a model cannot be trained on a sample with no cp_new");
    }
    TrainedModel model{design, levels_of(train.species), {}};
    model.theta = unique_fit(model.features(train), train.cp_new, train.origin, lambda);
    return model;
}

Errors errors_of(const Split& data, const TrainedModel& model) {
    return {rmse(data.train.cp_new, model(data.train)),
            rmse(data.test.cp_new, model(data.test))};
}

double percent_won(const Design& design, const Design& rival, std::uint32_t seeds,
                   double lambda) {
    int wins = 0;
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
        const Split data = lecture_split(simulate_table(seed));
        const Errors ours = errors_of(data, train_model(design, data.train, lambda));
        const Errors theirs = errors_of(data, train_model(rival, data.train));
        if (ours.test < theirs.test) {
            ++wins;
        }
    }
    return 100.0 * wins / seeds;
}

} // namespace regress
