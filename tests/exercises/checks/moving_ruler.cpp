#include <check.hpp>

#include <regress/learning/scaling.hpp>

using namespace regress;
using namespace regress::check;

Vector standardised_ridge(const Features& train, const Vector& y, const Features& test,
                          double lambda);

namespace {

void try_on(const Vector& x, const Vector& y, const Vector& asked, std::size_t degree,
            double lambda) {
    const Features train = polynomial("x", x, degree);
    const Features test = polynomial("x", asked, degree);
    std::vector<double> all(x.begin(), x.end());
    all.insert(all.end(), asked.begin(), asked.end());
    const Scaling right = scaling_of(train);
    const Scaling own = scaling_of(test);
    const Scaling pooled = scaling_of(polynomial("x", vector_of(all), degree));
    const Scaling none{Vector(degree + 1, 0.0), Vector(degree + 1, 1.0)};
    const auto with = [&](const Scaling& in_training, const Scaling& in_testing) {
        return predict(scaled(test, in_testing),
                       least_squares(scaled(train, in_training), y, lambda).theta);
    };
    Trial("standardised_ridge")
        .given("train", train)
        .given("y", y)
        .given("test", test)
        .given("lambda", lambda)
        .mistake(with(right, own), "The test rows have a scaling fitted on the test rows, but "
                                   "the weights were learnt for another.")
        .mistake(with(own, own), "Both sets share a scaling, but it comes from the test rows.")
        .mistake(with(pooled, pooled), "The scaling is fitted on both sets together, so the "
                                       "test rows still have a say in the model.")
        .mistake(with(right, none),
                 "The weights are for scaled rows, but the test rows are raw.")
        .mistake(with(none, none), "Nothing is scaled now, which changes ridge's answer.")
        .otherwise("Learn one scaling from the training rows, and apply it to both sets.")
        .expect(with(right, right), [&] { return standardised_ridge(train, y, test, lambda); });
}

} // namespace

BOOST_AUTO_TEST_CASE(a_line_then_curves) {
    try_on(vector_of({0, 4}), vector_of({10, 30}), vector_of({6, 14}), 1, 2);
    Generator generator(7);
    for (const std::size_t rows : Rows{1, 3, 6}) {
        const Vector x = real_numbers(generator, 9, 1, 20);
        const Vector y = real_numbers(generator, 9, 10, 90);
        try_on(x, y, real_numbers(generator, rows, 5, 30), 2, static_cast<double>(rows));
    }
}

// wrong: scaling fitted on the test rows
// - scaled(test, scaling)
// + scaled(test, scaling_of(test))

// wrong: comes from the test rows
// - scaling_of(train)
// + scaling_of(test)

// wrong: test rows are raw
// - scaled(test, scaling)
// + test
