#include <check.hpp>

using namespace regress;
using namespace regress::check;

double exact_variance(const Features& train, const Vector& noise, const Vector& x,
                      double lambda);

namespace {

// The variance over all worlds in which each outcome is plus or minus the root of its noise.
double over_all_worlds(const Features& train, const Vector& noise, const Vector& x,
                       double lambda) {
    Vector squares(std::size_t{1} << noise.size());
    for (std::size_t world = 0; world < squares.size(); ++world) {
        Vector y(noise.size());
        for (std::size_t n = 0; n < y.size(); ++n) {
            y[n] = std::sqrt(noise[n]) * ((world >> n) % 2 == 0 ? 1 : -1);
        }
        squares[world] = std::pow(inner_prod(x, least_squares(train, y, lambda).theta), 2);
    }
    return mean(squares);
}

void try_on(const Vector& cp, std::size_t degree, const Vector& noise, double at,
            double lambda) {
    const Features train = polynomial("cp", cp, degree);
    const Vector x = row(polynomial("cp", vector_of({at}), degree).x, 0);
    const double variance = over_all_worlds(train, noise, x, lambda);
    Trial("exact_variance")
        .given("train", train)
        .given("noise", noise)
        .given("x", x)
        .given("lambda", lambda)
        .within(1e-6)
        .mistake(std::sqrt(variance), "That is the standard deviation. Return its square.")
        .mistake(over_all_worlds(train, element_prod(noise, noise), x, lambda),
                 "The noise is already a variance, so it needs no squaring.")
        .mistake(over_all_worlds(train, Vector(noise.size(), mean(noise)), x, lambda),
                 "That gives every row the average noise. Each has its own.")
        .mistake(over_all_worlds(train, noise, x, 0), "The fit ignores lambda.")
        .otherwise("Find how far the prediction moves when one outcome rises by 1. A miss "
                   "that is multiplied by h has its variance multiplied by h².")
        .expect(variance, [&] { return exact_variance(train, noise, x, lambda); });
}

} // namespace

BOOST_AUTO_TEST_CASE(a_mean_then_lines_then_curves) {
    try_on(vector_of({0, 1}), 0, vector_of({8, 8}), 5, 0);
    try_on(vector_of({0, 1}), 1, vector_of({4, 9}), 2, 0);
    try_on(vector_of({0, 1, 2}), 1, vector_of({0, 0, 0}), 2, 0);
    Generator generator(8);
    for (const double lambda : {0.0, 2.0, 50.0}) {
        const Vector cp = real_numbers(generator, 6, -3, 3);
        try_on(cp, 2, whole_numbers(generator, 6, 1, 30), 4, lambda);
    }
}

// wrong: needs no squaring
// - h * h * noise[n]
// + std::pow(h * noise[n], 2)

// wrong: ignores lambda
// - y, lambda)
// + y, 0 * lambda)
