// For the checks of penalties, where it matters which columns are biases.
#pragma once

#include <regress/learning/features.hpp>

namespace regress::check {

// "bias" or "weight" for each column, to show to the reader.
inline Labels roles_of(const Features& features) {
    Labels roles;
    for (const Term& term : features.terms) {
        roles.emplace_back(term.role == Role::bias ? "bias" : "weight");
    }
    return roles;
}

// The same columns, as a reader who penalises the biases treats them.
inline Features all_weights(const Features& features) {
    return {features.x, std::vector<Term>(features.terms.size(), {"", Role::weight})};
}

} // namespace regress::check
