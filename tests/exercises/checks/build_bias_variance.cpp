#include "loops.hpp"

#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void try_worlds(const std::vector<Vector>& xs, const std::vector<Vector>& ys,
                std::size_t degree, const Vector& test_x) {
    const std::size_t worlds = xs.size();
    const auto fitted = [](const Vector& x, const Vector& y, std::size_t d, const Vector& at) {
        return predict(polynomial("x", at, d), least_squares(polynomial("x", x, d), y).theta);
    };
    const auto with = [&](const std::function<Vector(std::size_t)>& row_of) {
        Matrix m(worlds, row_of(0).size());
        for (std::size_t k = 0; k < worlds; ++k) {
            row(m, k) = row_of(k);
        }
        return m;
    };
    const auto at_degree = [&](std::size_t d) {
        return with([&](auto k) { return fitted(xs[k], ys[k], d, test_x); });
    };
    const Matrix right = at_degree(degree);
    Trial trial("predictions_in_worlds");
    for (std::size_t k = 0; k < worlds; ++k) {
        trial.given("xs[" + std::to_string(k) + "]", xs[k])
            .given("ys[" + std::to_string(k) + "]", ys[k]);
    }
    trial.given("degree", degree).given("test_x", test_x);
    add_missed_edges(trial, right, 0 * right);
    if (std::all_of(xs.begin(), xs.end(),
                    [&](const Vector& x) { return x.size() == test_x.size(); })) {
        trial
            .mistake(with([&](auto k) { return fitted(xs[k], ys[k], degree, xs[k]); }),
                     "Those are predictions for each world's own training inputs. Predict for "
                     "test_x.")
            .mistake(with([&](auto k) { return fitted(test_x, ys[k], degree, test_x); }),
                     "The curve is fitted to the test inputs. Fit it to xs[k].")
            .mistake(with([&](auto k) { return fitted(xs[0], ys[k], degree, test_x); }),
                     "Every world is fitted to the inputs xs[0]. Each has its own, xs[k].")
            .mistake(with([&](auto k) { return fitted(xs[k], ys[0], degree, test_x); }),
                     "Every world is fitted to the targets ys[0]. Each has its own, ys[k].")
            .mistake(with([&](auto k) { return fitted(ys[k], xs[k], degree, test_x); }),
                     "The inputs and the targets have changed places in the fit.");
    }
    if (degree > 0) {
        trial.mistake(at_degree(degree - 1),
                      "The degree is one too low. Pass it to `polynomial` as it is.");
    }
    trial.mistake(Matrix(trans(right)), "Rows and columns are swapped: each world gets a row.")
        .mistake(with([&](auto) { return row(right, 0); }),
                 "Every row is the first world's. Fit afresh in each.")
        .mistake(with([&](auto) { return row(right, worlds - 1); }),
                 "Every row is the last world's. Fill each row as soon as its world is fitted.")
        .mistake(at_degree(degree + 1),
                 "The degree is one too high. `polynomial` adds the column of ones itself.")
        .mistake(at_degree(1),
                 "That fits a line, whatever the degree. Use `chapter4::polynomial`.")
        .otherwise("Fit to xs[k] and ys[k], and then predict for test_x, with the same degree. "
                   "The result has a row for each world and a column for each test input.")
        .expect(right, [&] { return chapter8::predictions_in_worlds(xs, ys, degree, test_x); });
}

const char* const by_worlds = "The sum over the test inputs is divided by the number of "
                              "worlds. The test inputs number predictions.size2().";
const char* const along_rows = "That averages along each row. A test input is a column, so "
                               "average down it, over the worlds.";

Vector means_in(const Matrix& m) {
    return column_sums(m) / static_cast<double>(m.size1());
}

// For each column, the mean squared distance from its element of `centres`.
Vector squares_about(const Matrix& m, const Vector& centres) {
    const Matrix d = m - outer_prod(Vector(m.size1(), 1.0), centres);
    return means_in(element_prod(d, d));
}

void try_bias(const Matrix& predictions, const Vector& y_star) {
    const auto worlds = static_cast<double>(predictions.size1());
    const auto inputs = static_cast<double>(predictions.size2());
    const auto of = [&](const Vector& averages) {
        return squared_loss(y_star, averages) / inputs;
    };
    const Vector means = means_in(predictions);
    const Vector bias = means - y_star;
    const double right = of(means);
    const char* unsquared = "The distances are not squared.";
    const char* one_world =
        "That uses one world's predictions. Use the average over all the worlds.";
    const char* with_variance =
        "That includes the variance. Average over the worlds first, and square afterwards.";
    Trial trial("squared_bias");
    trial.given("predictions", predictions).given("y_star", y_star);
    add_short_sums(trial, translated("test input"), y_star.size(), [&](const Rows& some) {
        return squared_loss(pick(y_star, some), pick(means, some)) / inputs;
    });
    if (predictions.size1() == predictions.size2()) {
        trial.mistake(of(means_in(trans(predictions))), along_rows);
    }
    trial.mistake(mean(squares_about(predictions, y_star)), with_variance)
        .mistake(sum(squares_about(predictions, y_star)), with_variance)
        .mistake(std::pow(mean(bias), 2),
                 "Biases at different inputs cancel. Square each before you take their mean.")
        .mistake(mean(bias), unsquared)
        .mistake(-mean(bias), unsquared)
        .mistake(norm_1(bias) / inputs, unsquared)
        .mistake(std::sqrt(right), "That is the root of the squared bias. Take no root.")
        .mistake(right * inputs, "That is the sum over the test inputs. Take their mean.")
        .mistake(right * inputs / worlds, by_worlds)
        .mistake(right / worlds, "That divides by the number of worlds a second time. The "
                                 "average prediction has done so already.")
        .mistake(right * inputs / (inputs - 1), "That divides by one less than the number of "
                                                "test inputs. A mean divides by them all.")
        .mistake(of(row(predictions, 0)), one_world)
        .mistake(of(row(predictions, predictions.size1() - 1)), one_world)
        .mistake(
            of(worlds * means),
            "The worlds' predictions are added up, but not divided by the number of worlds.")
        .mistake(of(worlds * means / inputs),
                 "The average prediction divides by the number of test inputs. The worlds "
                 "number predictions.size1().")
        .mistake(of(running_sums(means)),
                 "Each test input's average includes the one before. Start its sum at 0.")
        .mistake(inner_prod(means, means) / inputs,
                 "That squares the average prediction itself. Subtract y_star first.")
        .mistake((inner_prod(means, means) - inner_prod(y_star, y_star)) / inputs,
                 "That subtracts the squares. Subtract first, and then square.")
        .otherwise("Average each column, subtract its element of y_star, square, and take the "
                   "mean of the squares.")
        .expect(right, [&] { return chapter8::squared_bias(predictions, y_star); });
}

void try_variance(const Matrix& predictions) {
    const auto worlds = static_cast<double>(predictions.size1());
    const auto inputs = static_cast<double>(predictions.size2());
    const Vector means = means_in(predictions);
    const Vector variances = squares_about(predictions, means);
    const Vector grand_mean(means.size(), mean(means));
    const double right = mean(variances);
    const char* one_sum = "One of the two means is left as a sum. Take the mean over the "
                          "worlds, and then over the test inputs too.";
    Trial trial("variance");
    trial.given("predictions", predictions);
    add_short_sums(trial, translated("test input"), means.size(),
                   [&](const Rows& some) { return sum(pick(variances, some)) / inputs; });
    trial.mistake(right * inputs, one_sum)
        .mistake(right * worlds, one_sum)
        .mistake(right * worlds * inputs, "That is the sum of all the squared distances. "
                                          "Divide by the numbers of worlds and of test inputs.")
        .mistake(right * inputs / worlds, by_worlds)
        .mistake(right / worlds, "That divides by the number of worlds a second time. A "
                                 "standard deviation has done so already.")
        .mistake(right * worlds / (worlds - 1),
                 "Divide by the number of worlds, and not by one less.")
        .mistake(mean(roots(variances)),
                 "That averages the standard deviations. Square each, to make it a variance.")
        .mistake(std::pow(mean(roots(variances)), 2),
                 "That squares the mean of the standard deviations. Square each, and then take "
                 "the mean.")
        .mistake(std::sqrt(right), "That is the root of the variance. Take no root.")
        .mistake(mean(squares_about(trans(predictions), means_in(trans(predictions)))),
                 along_rows)
        .mistake(mean(squares_about(predictions, grand_mean)),
                 "That measures from the average of the whole matrix. Each column has its own "
                 "average.")
        .mistake(squared_loss(means, grand_mean) / inputs,
                 "That is how the averages differ between test inputs. Measure how the worlds "
                 "differ at each one.")
        .mistake(mean(squares_about(predictions, 0 * means)),
                 "The average prediction is not subtracted before squaring.")
        .mistake(inner_prod(means, means) / inputs,
                 "That squares the columns' means. Square their standard deviations.")
        .mistake(mean(running_sums(variances)),
                 "Each test input's sum includes the one before. Start it at 0.")
        .otherwise("Each column has its own average. Measure the distances from that, square "
                   "them, and take the mean of all the squares.")
        .expect(right, [&] { return chapter8::variance(predictions); });
}

} // namespace

// In each function's first trial all the sizes are equal. There a mix-up of indices gives an answer
// to recognise, and not a crash.
BOOST_AUTO_TEST_CASE(the_predictions) {
    const Vector test_x = vector_of({0, 3, 6});
    try_worlds({vector_of({0, 1, 2}), vector_of({1, 2, 4}), vector_of({2, 3, 7})},
               {vector_of({1, 3, 8}), vector_of({2, 5, 4}), vector_of({6, 1, 9})}, 1, test_x);
    for (const std::size_t degree : {2U, 0U}) {
        try_worlds({vector_of({0, 1, 2, 7}), vector_of({1, 2, 4, 5, 8})},
                   {vector_of({1, 3, 8, 6}), vector_of({2, 2, 7, 5, 9})}, degree, test_x);
    }
}

BOOST_AUTO_TEST_CASE(the_bias_and_then_the_variance) {
    const Matrix square = matrix_of({{2, 9, 4}, {3, 4, 12}, {7, 14, 23}});
    const Matrix wide = matrix_of({{1, 8, 3, 7, 5}, {4, 2, 11, 6, 9}});
    const Matrix tall = polynomial("x", vector_of({-1.5, 0.3, 2, 4.1, 5}), 2).x;
    try_bias(square, vector_of({6, 4, 7}));
    try_bias(wide, vector_of({3, 1, 9, 4, 8}));
    try_bias(tall, vector_of({0.5, 3.2, 7}));
    for (const Matrix& predictions : {square, wide, tall}) {
        try_variance(predictions);
    }
}

// wrong: first world's
// - xs[k], degree), ys[k]
// + xs[0], degree), ys[0]

// wrong: different inputs cancel
// - inner_prod(bias, bias) /
// + sum(bias) * sum(bias) / static_cast<double>(bias.size()) /

// wrong: left as a sum
// - inner_prod(spread, spread) / static_cast<double>(spread.size())
// + inner_prod(spread, spread)

// wrong: Every world is fitted to the inputs xs[0]
// - xs[k]
// + xs[0]

// wrong: Those are predictions for each world's own training inputs
// - predict(test, theta)
// + predict(chapter4::polynomial(xs[k], degree), theta)

// wrong: The distances are not squared
// - inner_prod(bias, bias)
// + sum(bias)

// wrong: The sum over the test inputs is divided by the number of worlds
// - (bias.size())
// + (predictions.size1())

// wrong: That averages the standard deviations
// - inner_prod(spread, spread)
// + sum(spread)

// wrong: That squares the mean of the standard deviations
// - inner_prod(spread, spread)
// + sum(spread) * sum(spread) / spread.size()

// wrong: That averages along each row
// - deviations_of(predictions)
// + deviations_of(trans(predictions))

// wrong: The curve is fitted to the test inputs
// - xs[k]
// + test_x

// wrong: Every world is fitted to the targets ys[0]
// - ys[k]
// + ys[0]

// wrong: The inputs and the targets have changed places in the fit
// - xs[k], degree), ys[k]
// + ys[k], degree), xs[k]

// wrong: The degree is one too low
// - test_x, degree
// + test_x, degree - 1
// - xs[k], degree
// + xs[k], degree - 1

// wrong: The degree is one too high
// - test_x, degree
// + test_x, degree + 1
// - xs[k], degree
// + xs[k], degree + 1

// wrong: That fits a line, whatever the degree
// - test_x, degree
// + test_x, 1
// - xs[k], degree
// + xs[k], 1

// wrong: Every row is the last world's
// - xs[k], degree), ys[k]
// + xs.back(), degree), ys.back()

// wrong: That is the root of the squared bias
// - inner_prod(bias, bias) / static_cast<double>(bias.size())
// + norm_2(bias) / std::sqrt(bias.size())

// wrong: That divides by the number of worlds a second time
// - (bias.size())
// + (bias.size() * predictions.size1())

// wrong: That divides by one less than the number of test inputs
// - (bias.size())
// + (bias.size() - 1)

// wrong: That uses one world's predictions
// - chapter7::means_of(predictions)
// + row(predictions, 0)

// wrong: The worlds' predictions are added up, but not divided by the number of
// - means_of(predictions)
// + means_of(predictions) * predictions.size1()

// wrong: The average prediction divides by the number of test inputs
// - means_of(predictions)
// + means_of(predictions) * predictions.size1() / predictions.size2()

// wrong: Each test input's average includes the one before
// - chapter7::means_of(predictions) - y_star;
// + [&] { Vector m = chapter7::means_of(predictions); std::partial_sum(m.begin(), m.end(),
// +  m.begin()); return m; }() - y_star;

// wrong: That squares the average prediction itself
// - ) - y_star
// + )

// wrong: That subtracts the squares
// - inner_prod(bias, bias)
// + inner_prod(bias, bias + 2 * y_star)

// wrong: That is the sum of all the squared distances
// - / static_cast<double>(spread.size())
// + * predictions.size1()

// wrong: That divides by the number of worlds a second time
// - (spread.size())
// + (spread.size() * predictions.size1())

// wrong: That is the root of the variance
// - inner_prod(spread, spread) / static_cast<double>(spread.size())
// + norm_2(spread) / std::sqrt(spread.size())

// wrong: average of the whole matrix
// - chapter7::deviations_of(predictions)
// + [&] { Matrix all(predictions.data().size(), 1); all.data() = predictions.data(); return
// +  chapter7::deviations_of(all); }()

// wrong: That is how the averages differ between test inputs
// - deviations_of(predictions)
// + deviations_of(outer_prod(chapter7::means_of(predictions), Vector(1, 1.0)))

// wrong: The average prediction is not subtracted before squaring
// - inner_prod(spread, spread)
// + std::pow(norm_frobenius(predictions), 2) / predictions.size1()

// wrong: That squares the columns' means
// - deviations_of
// + means_of

// wrong: sum includes the one before
// - return inner_prod(spread, spread)
// + Vector v = element_prod(spread, spread); std::partial_sum(v.begin(), v.end(),
// +  v.begin()); return sum(v)
