/**
Build it: the loss, and a grid search

Score a line, and then find a good one by trying many. Your functions from chapter 1 are at hand,
as `chapter1::design` and `chapter1::predict`. `vector_of({b, w})` makes a vector of two
numbers. Bare braces do not: `{3, 7}` makes three sevens.
*/
#include <build.hpp>

namespace chapter2 {

// The sum of the squared residuals. The targets are y, and the predictions are y_hat.
double squared_loss(const Vector& y, const Vector& y_hat) {
    not_written_yet();
}

// The root of the mean of the squared residuals.
double rmse(const Vector& y, const Vector& y_hat) {
    not_written_yet();
}

// Tries each of the biases with each of the weights, on the inputs x and the targets y. Returns
// the pair with the least loss: the bias, and then the weight.
Vector grid_search(const Vector& x, const Vector& y, const Vector& biases,
                   const Vector& weights) {
    not_written_yet();
}

} // namespace chapter2
