#include <check.hpp>

using namespace regress;
using namespace regress::check;

double test_rmse(const Vector& train_x, const Vector& train_y, const Vector& test_x,
                 const Vector& test_y, std::size_t degree);

namespace {

void try_on(const Vector& train_x, const Vector& train_y, const Vector& test_x,
            const Vector& test_y, std::size_t degree) {
    const Features train = polynomial("x", train_x, degree);
    const Features test = polynomial("x", test_x, degree);
    const Vector theta = least_squares(train, train_y).theta;
    const Vector y_hat = predict(test, theta);
    Trial("test_rmse")
        .given("train_x", train_x)
        .given("train_y", train_y)
        .given("test_x", test_x)
        .given("test_y", test_y)
        .given("degree", degree)
        .mistake(rmse(test_y, predict(test, least_squares(test, test_y).theta)),
                 "That is the error of a polynomial fitted to the test data.")
        .mistake(rmse(train_y, predict(train, theta)), "That is the training error.")
        .mistake(std::sqrt(squared_loss(test_y, y_hat) / static_cast<double>(train_y.size())),
                 "The loss is right, but it is averaged over the size of the wrong set.")
        .otherwise(
            "Fit to the training data alone, predict at test_x, and compare with test_y.")
        .expect(rmse(test_y, y_hat),
                [&] { return test_rmse(train_x, train_y, test_x, test_y, degree); });
}

} // namespace

BOOST_AUTO_TEST_CASE(equal_sets_then_unequal_ones) {
    try_on(vector_of({1, 2}), vector_of({1, 3}), vector_of({3, 4}), vector_of({6, 14}), 0);
    try_on(vector_of({0, 1, 2}), vector_of({0, 2, 4}), vector_of({3}), vector_of({9}), 1);
    Generator generator(44);
    for (std::size_t degree = 0; degree <= 4; ++degree) {
        const Vector train_y = whole_numbers(generator, 8, 0, 50);
        const Vector test_x = real_numbers(generator, 3 + 2 * degree, 0, 8);
        const Vector test_y = whole_numbers(generator, test_x.size(), 0, 50);
        try_on(evenly_spaced(0, 7, 8), train_y, test_x, test_y, degree);
    }
}

// wrong: fitted to the test data
// - train_x, degree), train_y)
// + test_x, degree), test_y)

// wrong: size of the wrong set
// - test_y.size()
// + train_y.size()
