/**
Both bugs lose track of what a column means. The levels were listed afresh from the asked rows,
so species $k$ in the prediction was not species $k$ in the fit. And the parameters were read in
pairs, though all the biases come before all the weights. Changing the indices would do, but it
is safer to have none: make one design with the training levels, and use it both to fit and to
predict.
*/
#include <exercise.hpp>

using namespace regress;

Vector predict_by_species(const Labels& species, const Vector& x, const Vector& y,
                          const Labels& asked, const Vector& asked_x) {
    const Labels levels = levels_of(species);
    const auto design = [&](const Labels& labels, const Vector& cp) {
        const Features is = indicators(labels, levels);
        return is | products(is, feature("cp", cp));
    };
    const Vector theta = least_squares(design(species, x), y).theta;
    return predict(design(asked, asked_x), theta);
}
