#include <regress/data/designs.hpp>

#include <regress/learning/least_squares.hpp>
#include <regress/learning/loss.hpp>

namespace regress {

Design polynomial_design(std::size_t degree) {
    return [degree](const Sample& sample, const Labels& /*levels*/) {
        return polynomial("cp", sample.cp, degree);
    };
}

Features single_line(const Sample& sample, const Labels& /*levels*/) {
    return polynomial("cp", sample.cp, 1);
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

Features TrainedModel::features(const Sample& sample) const {
    return design(sample, levels);
}

Vector TrainedModel::operator()(const Sample& sample) const {
    return predict(features(sample), theta);
}

TrainedModel train_model(const Design& design, const Sample& train, double lambda) {
    const Labels levels = levels_of(train.species);
    const Features features = design(train, levels);
    return {design, levels, unique_fit(features, train.cp_new, train.origin, lambda)};
}

Errors errors_of(const Split& data, const TrainedModel& model) {
    return {rmse(data.train.cp_new, model(data.train)),
            rmse(data.test.cp_new, model(data.test))};
}

} // namespace regress
