/**
Build it: bias and variance

Fit the same model in many worlds, and measure how its predictions miss and how they scatter. The
predictions go in a matrix with a row for each world and a column for each test input. Your
`chapter4::polynomial`, `chapter4::least_squares`, `chapter7::means_of` and
`chapter7::deviations_of` are at hand.
*/
#include <build.hpp>

namespace chapter8 {

// World k has the training inputs xs[k] and the targets ys[k]. Row k of the result holds what
// the polynomial fitted in that world predicts for each of the test inputs.
Matrix predictions_in_worlds(const std::vector<Vector>& xs, const std::vector<Vector>& ys,
                             std::size_t degree, const Vector& test_x) {
    not_written_yet();
}

// At each test input, the squared distance from the mean prediction to the conditional mean
// y_star. Returns the mean of those over the test inputs.
double squared_bias(const Matrix& predictions, const Vector& y_star) {
    not_written_yet();
}

// At each test input, the mean squared distance of the worlds' predictions from their average.
// Returns the mean of those over the test inputs.
double variance(const Matrix& predictions) {
    not_written_yet();
}

} // namespace chapter8
