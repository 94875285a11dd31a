/**
Find the bug: crossed lines

This function should fit a line for each species, and predict for the asked Pokémon. Every asked
species has at least two different CPs in the training data. Its author tried it on Pidgeys
alone, and it worked. It has two bugs, and neither makes it crash.
*/
#include <exercise.hpp>

using namespace regress;

Vector predict_by_species(const Labels& species, const Vector& x, const Vector& y,
                          const Labels& asked, const Vector& asked_x) {
    const Features is = indicators(species, levels_of(species));
    const Vector theta = least_squares(is | products(is, feature("cp", x)), y).theta;

    const Labels levels = levels_of(asked);
    Vector y_hat(asked_x.size());
    for (std::size_t n = 0; n < asked_x.size(); ++n) {
        const auto place = std::find(levels.begin(), levels.end(), asked[n]);
        const auto k = static_cast<std::size_t>(place - levels.begin());
        const Line line{theta[2 * k], theta[2 * k + 1]};
        y_hat[n] = line(asked_x[n]);
    }
    return y_hat;
}
