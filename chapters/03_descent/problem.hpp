// The problem that chapter 3 solves again and again: the best line through the training data.
#pragma once

#include <regress/regress.hpp>

#include <cmath>

namespace regress {

constexpr Line lecture_start{-120, -4};

// A rate of two digits, a little below the limit.
inline double round_rate_below(double limit) {
    return rounded(0.88 * limit, 2);
}

inline Vector theta_of(const Line& line) {
    return vector_of({line.b, line.w});
}

inline Line line_of(const Vector& theta) {
    return {theta[0], theta[1]};
}

struct Problem {
    Problem(const Vector& inputs, const Vector& targets, const std::string& origin)
        : x(inputs), y(targets), features(polynomial("cp", x, 1)),
          best(line_of(unique_fit(features, y, origin))),
          landscape(squared_loss_landscape(features, y)) {}

    [[nodiscard]] double loss(const Line& line) const { return landscape(theta_of(line)).loss; }

    // The best weight for a line whose bias is held at b.
    [[nodiscard]] double best_w(double b) const {
        return (inner_prod(x, y) - b * sum(x)) / inner_prod(x, x);
    }

    Vector x;
    Vector y;
    Features features;
    Line best;
    Landscape landscape;
};

// The settings of one descent.
struct Trial {
    double rate;
    std::size_t steps;
    bool adagrad = false;
    bool holds_b = false;
    Line start = lecture_start;
    double tolerance = 0;
};

inline Trial in_w_alone(double rate, std::size_t steps) {
    return {rate, steps, false, true};
}

inline Descent run(const Problem& problem, const Trial& trial) {
    const Landscape level_in_b = [&](const Vector& theta) {
        Slope slope = problem.landscape(theta);
        slope.gradient[0] = 0;
        return slope;
    };
    return descend(trial.holds_b ? level_in_b : problem.landscape, theta_of(trial.start),
                   trial.adagrad ? adagrad_steps(trial.rate) : plain_steps(trial.rate),
                   {trial.steps, trial.tolerance});
}

// The rate above which plain descent diverges, with b held still or with both parameters free.
inline double stable_limit(const Problem& problem, bool holds_b) {
    return largest_stable_rate(holds_b ? feature("cp", problem.x) : problem.features);
}

} // namespace regress
