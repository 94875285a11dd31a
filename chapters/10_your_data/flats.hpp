// The made-up flats of chapter 10. your_data_test checks that the files beside this one match.
#pragma once

#include <regress/data/simulator.hpp>

#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <fmt/format.h>

#include <array>
#include <cmath>

namespace regress {

inline constexpr std::array<const char*, 3> districts{"Centre", "North", "West"};

// The rule behind the prices. Rooms play no part in it.
inline constexpr double true_intercept = 2;
inline constexpr double true_power = 0.9;
inline constexpr std::array<double, 3> true_shifts{0, -0.7, -0.35};
inline constexpr double true_noise = 0.08;

inline double true_log_price(double area, std::size_t district) {
    return true_intercept + true_power * std::log(area) + true_shifts.at(district);
}

// A table of flats as CSV, with areas in square metres and prices in thousands.
inline std::string flats_csv(std::uint32_t seed, std::size_t rows = 60) {
    Generator generator(seed);
    boost::random::normal_distribution<double> bell;
    std::string text = "area,rooms,district,price\n";
    for (std::size_t n = 0; n < rows; ++n) {
        const int area = boost::random::uniform_int_distribution<int>(25, 140)(generator);
        const long rooms = std::max(1L, std::lround(area / 28.0 + 0.5 * bell(generator)));
        const std::size_t district = n % districts.size();
        const double noise = true_noise * bell(generator);
        text += fmt::format("{},{},{},{:.1f}\n", area, rooms, districts.at(district),
                            std::exp(true_log_price(area, district) + noise));
    }
    return text;
}

} // namespace regress
