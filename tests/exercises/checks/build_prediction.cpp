#include "loops.hpp"

#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void try_product(const Matrix& x, const Vector& theta) {
    const std::size_t rows = x.size1();
    const Vector right = times(x, theta);
    const Vector bias(rows, theta[0]);
    const auto over = [&](const Rows& columns) {
        return transposed_times(pick(Matrix(trans(x)), columns), pick(theta, columns));
    };
    Trial trial("predict");
    trial.given("x", x).given("theta", theta);
    add_short_sums(trial, translated("column"), theta.size(), over);
    add_missed_ends(trial, translated("row"), right, 0 * right);
    if (theta.size() > 2) {
        trial.mistake(over({0, 1}),
                      "Only two columns are used. Loop over all x.size2() of them.");
    }
    if (rows < theta.size()) {
        trial.mistake(over(row_numbers(rows)),
                      "The loop over the columns stops at x.size1(), which counts the rows. "
                      "The columns number x.size2().");
    }
    if (rows == theta.size()) {
        trial
            .mistake(transposed_times(x, theta),
                     "The indices of x are swapped. The row comes first: x(n, i).")
            .mistake(element_prod(theta, column_sums(trans(x))),
                     "Theta is indexed by the row. Each column has a parameter, so x(n, i) "
                     "goes with theta[i].")
            .mistake(element_prod(theta, column_sums(x)),
                     "The sums go down the columns. A prediction is a sum along a row.");
    }
    trial
        .mistake(running_sums(right),
                 "Each prediction includes the one before. Start each row's sum at 0.")
        .mistake(right + bias - theta[0] * column(x, 0),
                 "The first column need not hold ones. Multiply by it as by the others.")
        .mistake(right + bias,
                 "The bias is added twice: the column of ones already brings it in.")
        .mistake(column_sums(trans(x)) + Vector(rows, sum(theta)),
                 "Each parameter is added to its feature. Multiply them.")
        .otherwise("Row n's prediction is the sum over i of x(n, i) * theta[i].")
        .expect(right, [&] { return chapter1::predict(x, theta); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_prediction) {
    const double x = 7;
    for (const Line& line : {Line{10, 2}, Line{-100, 2.5}}) {
        const char* subtracts = "That subtracts. The bias and the weight times x are added.";
        Trial("predict_one")
            .given("b", line.b)
            .given("w", line.w)
            .given("x", x)
            .mistake(line.w * x, "The bias is missing.")
            .mistake(line.w + line.b * x, "The bias and the weight have changed places.")
            .mistake((line.b + line.w) * x,
                     "The bias is multiplied by x too. Only the weight should be.")
            .mistake(line.w * (line.b + x),
                     "The weight multiplies the bias too. It should multiply only x.")
            .mistake(line.b + line.w + x, "The weight is added to x. It should multiply x.")
            .mistake(line.b - line.w * x, subtracts)
            .mistake(line.w * x - line.b, subtracts)
            .otherwise("The weight multiplies the input, and then the bias is added.")
            .expect(line(x), [&] { return chapter1::predict_one(line.b, line.w, x); });
    }
}

BOOST_AUTO_TEST_CASE(the_design_matrix) {
    for (const Vector& x : {vector_of({5, 7}), vector_of({5, 7, 9}), vector_of({-2.5})}) {
        const Features one = ones(x.size());
        const Features input = feature("x", x);
        const Matrix right = (one | input).x;
        const char* no_inputs = "The inputs never reach the second column. Put x[n] at (n, 1).";
        Trial trial("design");
        trial.given("x", x);
        for (const double fill : {0, 1}) {
            const auto without_row = [&](std::size_t missed) {
                return tabulated(x.size(), 2, [&](std::size_t n, std::size_t i) {
                    return n == missed ? fill : right(n, i);
                });
            };
            trial.mistake(without_row(0), starts_late(translated("row")))
                .mistake(without_row(x.size() - 1), stops_early(translated("row")))
                .mistake(one | feature("", Vector(x.size(), fill)), no_inputs);
        }
        trial.mistake(input | one, "The columns are swapped: the ones come first.")
            .mistake(Matrix(trans(right)),
                     "Rows and columns are swapped: each input gets a row.")
            .mistake(
                feature("0", 0 * x) | input,
                "The first column holds zeros, so the bias would do nothing. Fill it with 1.")
            .mistake(input, "The column of ones is missing, so a line would have no bias.")
            .mistake(
                input | feature("0", 0 * x),
                "The inputs are in column 0. The ones go there, and the inputs in column 1.")
            .mistake(one | feature("n", tabulated(x.size(),
                                                  [](std::size_t n) {
                                                      return static_cast<double>(n);
                                                  })),
                     "The second column holds the row's number n. It should hold x[n].")
            .otherwise(
                "The matrix has x.size() rows and 2 columns, and row n holds 1 and x[n].")
            .expect(right, [&] { return chapter1::design(x); });
    }
}

// The first is square, so that swapped indices give an answer to recognise, and not a crash.
BOOST_AUTO_TEST_CASE(all_predictions) {
    try_product(matrix_of({{1, 5, 2, 1}, {1, 7, 0, 3}, {1, 9, 4, 2}, {1, 2, 1, 5}}),
                vector_of({10, 2, 3, 1}));
    Generator generator(1);
    for (const std::size_t columns : {6U, 3U, 2U, 1U}) {
        const Matrix x = whole_matrix(generator, 4, columns);
        try_product(x, whole_numbers(generator, columns, 1, 9));
    }
    try_product(polynomial("x", vector_of({0.5, 7.3, 9.1}), 1).x, vector_of({10.2, 2.7}));
}

// wrong: changed places
// - b + w * x;
// + w + b * x;

// wrong: holds zeros
// - m(n, 0) = 1;

// wrong: Only the last column
// - y_hat[n] +=
// + y_hat[n] =

// wrong: The bias is multiplied by x too
// - b + w * x
// + (b + w) * x

// wrong: first row is left out
// - n = 0; n < x.size();
// + n = 1; n < x.size();

// wrong: first column is left out
// - i = 0; i < x.size2()
// + i = 1; i < x.size2()

// wrong: Theta is indexed by the row
// - theta[i];
// + theta[n];

// wrong: The weight multiplies the bias too
// - b + w * x
// + w * (b + x)

// wrong: The weight is added to x
// - b + w * x
// + b + w + x

// wrong: That subtracts
// - b + w * x
// + b - w * x

// wrong: The inputs never reach the second column
// - m(n, 1) = x[n];

// wrong: The column of ones is missing, so a line would have no bias
// - m(x.size(), 2, 0.0)
// + m(x.size(), 1, 0.0)
// - m(n, 1)
// + m(n, 0)

// wrong: The inputs are in column 0
// - m(n, 1)
// + m(n, 0)

// wrong: The second column holds the row's number n
// - = x[n]
// + = n

// wrong: The loop over the columns stops at x.size1(), which counts the rows
// - i < x.size2()
// + i < x.size1()

// wrong: The indices of x are swapped
// - x(n, i)
// + x(i, n)

// wrong: The sums go down the columns
// - y_hat[n] +=
// + y_hat[i] +=

// wrong: Each parameter is added to its feature
// - * theta[i]
// + + theta[i]

// wrong: last column is left out
// - i < x.size2()
// + i < x.size2() - 1
