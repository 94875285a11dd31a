#include <check.hpp>

using namespace regress;
using namespace regress::check;

double worst_hour(const Vector& hour, const Vector& y);

namespace {

const double per_hour = std::acos(-1.0) / 12;

Vector wave(const Vector& hour, double peak) {
    return each(hour, [&](double h) { return std::cos(per_hour * (h - peak)); });
}

void try_on(const Vector& hour, const Vector& y) {
    const Features waves = feature("cos", wave(hour, 0)) | feature("sin", wave(hour, 6));
    const Vector w = least_squares(waves | ones(y.size()), y).theta;
    const Vector no_bias = least_squares(waves, y).theta;
    const auto on_clock = [](double angle) { return std::fmod(angle / per_hour + 24, 24); };
    const double angle = std::atan2(w[1], w[0]);
    const std::string half_turn = "That is 12 hours out, at the wave's lowest point. std::atan "
                                  "does this when the cosine's weight is negative.";
    Trial("worst_hour")
        .given("hour", hour)
        .given("y", y)
        .within(1e-6)
        .mistake(angle, "That is the peak as an angle. Turn it into hours.")
        .mistake(angle / per_hour, "That is the right time, but of the day before. Add 24.")
        .mistake(on_clock(std::atan2(w[0], w[1])),
                 "The two weights have changed places. The sine's goes first in std::atan2.")
        .symptom(std::fmod(on_clock(angle) + 12, 24), half_turn)
        .mistake(on_clock(std::atan2(no_bias[1], no_bias[0])),
                 "That wave has no bias. Add a column of ones.")
        .mistake(hour[index_norm_inf(y)], "That is the hour of the highest reading. The wave's "
                                          "peak may lie between two readings.")
        .otherwise("Do your two features take an angle that goes once round in 24 hours?")
        .expect(on_clock(angle), [&] { return worst_hour(hour, y); });
}

} // namespace

BOOST_AUTO_TEST_CASE(a_clean_wave_then_noisy_ones_at_odd_hours) {
    const Vector four = vector_of({0, 6, 12, 18});
    try_on(four, vector_of({90, 80, 10, 20}));
    Generator generator(123);
    for (const double peak : {9.5, 22.0, 15.0}) {
        const Vector hour = whole_numbers(generator, 10, 0, 23);
        try_on(hour, 40 * wave(hour, peak) + real_numbers(generator, 10, 90, 110));
    }
}

// wrong: changed places
// - theta[1], theta[0]
// + theta[0], theta[1]

// wrong: day before
// - peak < 0 ? peak + 24 : peak
// + peak

// wrong: no bias
// -  | ones(hour.size())

// wrong: 12 hours out
// - std::atan2(theta[1], theta[0])
// + std::atan(theta[1] / theta[0])
