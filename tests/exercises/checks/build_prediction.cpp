#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void try_product(const Matrix& x, const Vector& theta) {
    const std::size_t last = theta.size() - 1;
    Trial trial("predict");
    if (last >= 2) {
        trial.mistake(theta[0] * column(x, 0) + theta[1] * column(x, 1),
                      "Only two columns are used. Loop over all x.size2() of them.");
    }
    Vector running = times(x, theta);
    std::partial_sum(running.begin(), running.end(), running.begin());
    trial.given("x", x)
        .given("theta", theta)
        .mistake(theta[last] * column(x, last),
                 "Only the last column counts. Add each product to the prediction, with +=.")
        .mistake(running, "Each prediction includes the one before. Start each row's sum at 0.")
        .mistake(times(x, theta) + theta[0] * (Vector(x.size1(), 1.0) - column(x, 0)),
                 "The first column need not hold ones. Multiply by it as by the others.")
        .mistake(times(x, theta) + Vector(x.size1(), theta[0]),
                 "The bias is added twice: the column of ones already brings it in.")
        .otherwise("Row n's prediction is the sum over i of x(n, i) * theta[i].")
        .expect(times(x, theta), [&] { return chapter1::predict(x, theta); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_prediction) {
    for (const Line& line : {Line{10, 2}, Line{-100, 2.5}}) {
        Trial("predict_one")
            .given("b", line.b)
            .given("w", line.w)
            .given("x", 7)
            .mistake(line.w * 7, "The bias is missing.")
            .mistake(line.w + line.b * 7, "The bias and the weight have changed places.")
            .otherwise("The weight multiplies the input, and then the bias is added.")
            .expect(line(7), [&] { return chapter1::predict_one(line.b, line.w, 7); });
    }
}

BOOST_AUTO_TEST_CASE(the_design_matrix) {
    for (const Vector& x : {vector_of({5, 7, 9}), vector_of({-2.5})}) {
        const Features one = ones(x.size());
        Trial("design")
            .given("x", x)
            .mistake(feature("x", x) | one, "The columns are swapped: the ones come first.")
            .mistake(Matrix(trans((one | feature("x", x)).x)),
                     "Rows and columns are swapped: each input gets a row.")
            .mistake(
                feature("0", 0 * x) | feature("x", x),
                "The first column holds zeros, so the bias would do nothing. Fill it with 1.")
            .expect(one | feature("x", x), [&] { return chapter1::design(x); });
    }
}

BOOST_AUTO_TEST_CASE(all_predictions) {
    try_product(polynomial("x", vector_of({5, 7, 9}), 1).x, vector_of({10, 2}));
    Generator generator(1);
    for (std::size_t columns = 1; columns <= 5; ++columns) {
        const Matrix x = whole_matrix(generator, 4, columns);
        try_product(x, whole_numbers(generator, columns, 1, 9));
    }
}

// wrong: changed places
// - b + w * x;
// + w + b * x;

// wrong: holds zeros
// - m(n, 0) = 1;

// wrong: Only the last column
// - y_hat[n] +=
// + y_hat[n] =
