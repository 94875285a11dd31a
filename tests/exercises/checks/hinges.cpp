#include <check.hpp>

using namespace regress;
using namespace regress::check;

Matrix hinge_features(const Vector& x, const Vector& knots);

namespace {

void try_on(const Vector& x, const Vector& knots) {
    const auto with = [&](double (*shape)(double, double)) {
        Features features = polynomial("x", x, 1);
        for (const double knot : knots) {
            features =
                features | feature("", each(x, [&](double e) { return shape(e, knot); }));
        }
        return features;
    };
    Trial("hinge_features")
        .given("x", x)
        .given("knots", knots)
        .mistake(with([](double e, double k) { return e > k ? e : 0; }),
                 "The slope is right, but the graph jumps: the column must start from 0.")
        .mistake(with([](double e, double k) { return e > k ? 1.0 : 0; }),
                 "That makes a step at the knot. The column must go on climbing.")
        .mistake(with([](double e, double k) { return e - k; }),
                 "That column acts on the left of the knot too, so the line cannot bend.")
        .mistake(with([](double e, double k) { return std::max(0.0, k - e); }),
                 "That hinge opens to the left. It must be 0 there.")
        .otherwise("A knot's column is 0 up to the knot, and then rises by 1 whenever x does.")
        .expect(with([](double e, double k) { return std::max(0.0, e - k); }),
                [&] { return hinge_features(x, knots); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_knot_then_any_number) {
    try_on(vector_of({1, 2, 5, 7}), vector_of({3}));
    try_on(vector_of({4, 2, 6}), vector_of({4, 1}));
    Generator generator(43);
    for (std::size_t knots = 0; knots < 6; ++knots) {
        const Vector x = real_numbers(generator, 8 - knots, -10, 10);
        try_on(x, real_numbers(generator, knots, -8, 8));
    }
}

// wrong: the graph jumps
// - std::max(0.0, x[n] - knots[k])
// + x[n] > knots[k] ? x[n] : 0

// wrong: on the left of the knot too
// - std::max(0.0, x[n] - knots[k])
// + x[n] - knots[k]
