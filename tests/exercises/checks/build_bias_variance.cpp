#include <build.hpp>
#include <check.hpp>

#include <regress/learning/scaling.hpp>

using namespace regress;
using namespace regress::check;

BOOST_AUTO_TEST_CASE(the_predictions) {
    const std::vector<Vector> xs{vector_of({0, 1, 2}), vector_of({1, 2, 4, 5})};
    const std::vector<Vector> ys{vector_of({1, 3, 8}), vector_of({2, 2, 7, 5})};
    const Vector test_x = vector_of({0, 3, 6});
    for (const std::size_t degree : {1U, 0U, 2U}) {
        Matrix right(2, 3);
        Matrix first_alone(2, 3);
        for (std::size_t k = 0; k < 2; ++k) {
            const Fit fit = least_squares(polynomial("x", xs[k], degree), ys[k]);
            row(right, k) = predict(polynomial("x", test_x, degree), fit.theta);
            row(first_alone, k) = row(right, 0);
        }
        Trial("predictions_in_worlds")
            .given("xs[0]", xs[0])
            .given("ys[0]", ys[0])
            .given("xs[1]", xs[1])
            .given("ys[1]", ys[1])
            .given("degree", degree)
            .given("test_x", test_x)
            .mistake(Matrix(trans(right)),
                     "Rows and columns are swapped: each world gets a row.")
            .mistake(first_alone, "Every row is the first world's. Fit afresh in each.")
            .otherwise("Fit to xs[k] and ys[k], and then predict for test_x.")
            .expect(right,
                    [&] { return chapter8::predictions_in_worlds(xs, ys, degree, test_x); });
    }
}

BOOST_AUTO_TEST_CASE(the_bias_and_then_the_variance) {
    for (const bool of_bias : {true, false}) {
        Generator generator(8);
        for (std::size_t inputs = 2; inputs <= 5; ++inputs) {
            const Matrix predictions = whole_matrix(generator, inputs + 1, inputs);
            const Vector ideal = whole_numbers(generator, inputs, -9, 9);
            const auto count = static_cast<double>(inputs);
            Vector bias(inputs);
            double variance = 0;
            for (std::size_t j = 0; j < inputs; ++j) {
                bias[j] = mean(column(predictions, j)) - ideal[j];
                variance += std::pow(standard_deviation(column(predictions, j)), 2) / count;
            }
            const double squared = inner_prod(bias, bias) / count;
            const char* summed = "That is the sum over the test inputs. Take their mean.";
            if (of_bias) {
                Trial("squared_bias")
                    .given("predictions", predictions)
                    .given("ideal", ideal)
                    .mistake(squared + variance, "That includes the variance. Average over the "
                                                 "worlds first, and square afterwards.")
                    .mistake(std::pow(mean(bias), 2),
                             "Biases at different inputs cancel. Square "
                             "each before you take their mean.")
                    .mistake(squared * count, summed)
                    .expect(squared,
                            [&] { return chapter8::squared_bias(predictions, ideal); });
            } else {
                Trial("variance")
                    .given("predictions", predictions)
                    .mistake(variance * count, summed)
                    .mistake(variance * (count + 1) / count,
                             "Divide by the number of worlds, and "
                             "not by one less.")
                    .otherwise(
                        "Each column has its own average. Measure the distances from that, "
                        "and square them.")
                    .expect(variance, [&] { return chapter8::variance(predictions); });
            }
        }
    }
}

// wrong: first world's
// - xs[k], degree), ys[k]
// + xs[0], degree), ys[0]

// wrong: different inputs cancel
// - inner_prod(bias, bias) /
// + sum(bias) * sum(bias) / static_cast<double>(bias.size()) /

// wrong: Take their mean
// - inner_prod(spread, spread) / static_cast<double>(spread.size())
// + inner_prod(spread, spread)
