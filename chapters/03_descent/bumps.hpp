// An invented loss of two parameters, u and v, with every trap that descent can fall into.
#pragma once

#include <regress/regress.hpp>

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_real_distribution.hpp>

#include <array>
#include <cmath>

namespace regress::bumps {

// Where a walk may start.
constexpr Range u_range{-2.6, 2.8};
constexpr Range v_range{-0.9, 1.7};

constexpr double ground = 2;
constexpr double rate = 0.1;
constexpr double tolerance = 0.04;
constexpr double tightest_tolerance = 1e-4; // Any tighter, and a plateau takes an age to cross.

// Level ground, with a deep hollow, a shallow one, and a hill at the far edge.
inline Slope slope_at(const Vector& theta) {
    struct Bump {
        double u, v, height;
    };
    Slope slope{ground, Vector(2, 0.0)};
    for (const Bump& bump : {Bump{-0.92, 0, -1}, Bump{0.92, 0, -0.75}, Bump{2.4, 1.9, 0.8}}) {
        const double du = theta[0] - bump.u;
        const double dv = theta[1] - bump.v;
        const double rise = bump.height * std::exp(-du * du - 4 * dv * dv);
        slope.loss += rise;
        slope.gradient[0] -= 2 * du * rise;
        slope.gradient[1] -= 8 * dv * rise;
    }
    return slope;
}

inline double height(double u, double v) {
    return slope_at(vector_of({u, v})).loss;
}

// Plain descent from the random start that this seed picks.
inline Descent walk(std::size_t seed, double stop_at = tolerance) {
    boost::random::mt19937 engine(static_cast<std::uint32_t>(seed));
    using Uniform = boost::random::uniform_real_distribution<>;
    const double u = Uniform(u_range.from, u_range.to)(engine);
    const double v = Uniform(v_range.from, v_range.to)(engine);
    return descend(slope_at, vector_of({u, v}), plain_steps(rate), {1'000'000, stop_at});
}

// A kind of place at which a walk can stop.
struct Fate {
    const char* key;
    const char* name;
    Ink ink;
    Marker marker;
};

constexpr std::array<Fate, 4> fates{
    {{"global", "global minimum", Ink::black, Marker::disc},
     {"local", "local minimum", Ink::blue, Marker::square},
     {"saddle", "saddle point", Ink::vermilion, Marker::triangle},
     {"plateau", "plateau", Ink::purple, Marker::diamond}}};

using SeedsByFate = std::array<std::vector<std::size_t>, fates.size()>;

// Which of the fates a finished walk met, judged by the ground around its end.
inline std::size_t fate_of(const Descent& finished) {
    const auto& [step, theta, loss] = finished.end();
    if (std::abs(loss - ground) < 0.1) {
        return 3;
    }
    if (height(theta[0] - 0.2, theta[1]) < loss || height(theta[0] + 0.2, theta[1]) < loss) {
        return 2;
    }
    return theta[0] < 0 ? 0 : 1;
}

inline double distance_covered(const Descent& finished) {
    return norm_2(finished.end().theta - finished.trail.front().theta);
}

} // namespace regress::bumps
