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

} // namespace regress::check
