/**
The helper fitted afresh to whatever it was given, so the "test error" was the training error of
a second polynomial, fitted to the test data. That is why it could not rise. Keep fitting and
predicting apart, and let the test targets appear only in the score. The loss was also divided
by the size of the wrong set, which two sets of ten could never show.
*/
#include <exercise.hpp>

using namespace regress;

double test_rmse(const Vector& train_x, const Vector& train_y, const Vector& test_x,
                 const Vector& test_y, std::size_t degree) {
    const Vector theta = least_squares(polynomial("x", train_x, degree), train_y).theta;
    const Vector test_y_hat = predict(polynomial("x", test_x, degree), theta);
    const auto count = static_cast<double>(test_y.size());
    return std::sqrt(squared_loss(test_y, test_y_hat) / count);
}
