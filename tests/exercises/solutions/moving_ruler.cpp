/**
The scaling was fitted afresh on the test rows. A lone row is its own mean, so its $z$ was always
0, and its prediction was the bias. The centres and spreads are learnt, just as the weights are,
and belong to the model: learn them once, from the training rows.

One scaling learnt from both sets together would be consistent, but still wrong. Ridge charges
each weight by its feature's spread, so the test rows would have a say in the fit.
*/
#include <exercise.hpp>

#include <regress/learning/scaling.hpp>

using namespace regress;

Vector standardised_ridge(const Features& train, const Vector& y, const Features& test,
                          double lambda) {
    const Scaling scaling = scaling_of(train);
    const Vector theta = least_squares(scaled(train, scaling), y, lambda).theta;
    return predict(scaled(test, scaling), theta);
}
