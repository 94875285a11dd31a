#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector against_baseline(const Vector& theta, std::size_t baseline);

namespace {

void try_on(const Vector& theta, std::size_t baseline) {
    const std::size_t levels = theta.size() / 2;
    const auto recoded = [&](std::size_t first, double own, double shared) {
        Vector v = own * theta;
        for (const std::size_t start : Rows{0, levels}) {
            subrange(v, start, start + levels) += Vector(levels, shared * theta[start + first]);
            v[start + first] = theta[start + first];
            double* half = v.data().begin() + start;
            std::rotate(half, half + first, half + first + 1);
        }
        return v;
    };
    Trial("against_baseline")
        .given("theta", theta)
        .given("baseline", baseline)
        .mistake(recoded(baseline, 1, 0),
                 "The other levels now get the shared parameters on top of their own.")
        .mistake(recoded(baseline, -1, 1),
                 "The sign is flipped: a difference is the level's value minus the baseline's.")
        .mistake(recoded(0, 1, -1), "That takes level 0 as the baseline, whatever was asked.")
        .otherwise("Each half starts with the baseline's value. Adding that to each later "
                   "number must give back the other levels' values, in order.")
        .expect(recoded(baseline, 1, -1), [&] { return against_baseline(theta, baseline); });
}

} // namespace

BOOST_AUTO_TEST_CASE(two_levels_then_every_baseline) {
    try_on(vector_of({10, 40, 2, 3}), 0);
    try_on(vector_of({10, 40, 90, 2, 3, 7}), 2);
    Generator generator(52);
    for (std::size_t levels = 1; levels <= 5; ++levels) {
        for (std::size_t baseline = 0; baseline < levels; ++baseline) {
            try_on(real_numbers(generator, 2 * levels, -50, 50), baseline);
        }
    }
}

// wrong: on top of their own
// - theta[start + k] - shared
// + theta[start + k]

// wrong: sign is flipped
// - theta[start + k] - shared
// + shared - theta[start + k]

// wrong: level 0 as the baseline
// - std::vector<double> recoded;
// + std::vector<double> recoded; baseline = 0;
