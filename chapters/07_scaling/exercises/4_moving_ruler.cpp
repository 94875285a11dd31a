/**
Find the bug: the moving ruler

This function standardises the features, fits ridge with the penalty `lambda`, and predicts the
test rows. Column 0 of both sets is the bias. Its author tested it on the training set itself,
and all was well. Now a player complains that the prediction for her Pokémon changes with the
other Pokémon that she asks about, and that when she asks about one alone, its CP makes no
difference.

Mend it, so that each prediction depends only on its own row and on the training data.
*/
#include <exercise.hpp>

#include <regress/learning/scaling.hpp>

using namespace regress;

Vector standardised_ridge(const Features& train, const Vector& y, const Features& test,
                          double lambda) {
    const auto standardised = [](const Features& rows) {
        return scaled(rows, scaling_of(rows));
    };
    const Vector theta = least_squares(standardised(train), y, lambda).theta;
    return predict(standardised(test), theta);
}
