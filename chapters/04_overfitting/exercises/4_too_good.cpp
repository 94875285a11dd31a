/**
Find the bug: too good to be true

This function should give the test RMSE of the polynomial that the training data chooses. Its
author is delighted: on the chapter's data the test error never rises with the degree, so there
is no overfitting after all. There are two bugs, and the chapter's data can reveal only one.
*/
#include <exercise.hpp>

using namespace regress;

double test_rmse(const Vector& train_x, const Vector& train_y, const Vector& test_x,
                 const Vector& test_y, std::size_t degree) {
    const auto predictions = [degree](const Vector& x, const Vector& y) {
        const Features features = polynomial("x", x, degree);
        return predict(features, least_squares(features, y).theta);
    };
    const Vector train_y_hat = predictions(train_x, train_y);
    const Vector test_y_hat = predictions(test_x, test_y);
    const auto count = static_cast<double>(train_y_hat.size());
    return std::sqrt(squared_loss(test_y, test_y_hat) / count);
}
