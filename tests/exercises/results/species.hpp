// The reader's models of the species, which several results share.
#pragma once

#include <build.hpp>
#include <result.hpp>

namespace regress::check {

inline Matrix your_full_model(const Sample& set, const Labels& levels) {
    return chapter5::full_model(set.species, levels, set.cp, {set.hp, set.height, set.weight});
}

// The reader's predictions with these parameters of the full model.
inline Predictor your_predictor(const Labels& levels, const Vector& theta) {
    return [=](const Sample& set) {
        return chapter1::predict(your_full_model(set, levels), theta);
    };
}

inline Errors your_errors(const Split& data, const Predictor& model) {
    return {chapter2::rmse(data.train.cp_new, model(data.train)),
            chapter2::rmse(data.test.cp_new, model(data.test))};
}

// Answers the question about CP 400 by the reader's full model, beside the book's at this lambda.
inline void show_full_model(const Split& data, const Predictor& yours, double lambda) {
    show_species(data, yours, train_model(full_model, data.train, lambda));
    say("These answers, and the figure's curves, are for each species' average HP, height and "
        "weight. A strong Pokémon has more HP than that, and no Weedle or Caterpie in the "
        "table "
        "comes near CP {}. Far from its examples, a model can say anything.",
        asked_cp);
}

} // namespace regress::check
