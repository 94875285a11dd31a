#include <regress/learning/descent.hpp>

#include <regress/learning/qr.hpp>
#include <regress/support/error.hpp>

#include <cmath>

namespace regress {

namespace {

template <class Reading>
Vector along(const std::vector<Waypoint>& trail, Reading reading) {
    Vector values(trail.size());
    std::transform(trail.begin(), trail.end(), values.data().begin(), reading);
    return values;
}

} // namespace

// Measuring every column along those of Q keeps all lengths, and so the sum of squared residuals.
// It leaves only as many rows as there are columns.
Landscape squared_loss_landscape(const Features& features, const Vector& y) {
    const QR qr = factorise((features | feature("y", y)).x);
    Features few{Matrix(qr.q.size(), features.x.size2()), features.terms};
    for (std::size_t j = 0; j < features.x.size2(); ++j) {
        Vector rest = column(features.x, j);
        column(few.x, j) = take_out(qr.q, rest);
    }
    Vector rest = y;
    return [few, targets = take_out(qr.q, rest)](const Vector& theta) {
        return squared_loss_slope(few, targets, theta);
    };
}

StepRule plain_steps(double rate) {
    return [rate](const Vector& gradient) -> Vector { return -rate * gradient; };
}

StepRule adagrad_steps(double rate) {
    return [rate, squares = std::vector<double>()](const Vector& gradient) mutable {
        squares.resize(gradient.size(), 0.0);
        Vector move(gradient.size(), 0.0);
        for (std::size_t i = 0; i < gradient.size(); ++i) {
            squares[i] += gradient[i] * gradient[i];
            if (squares[i] > 0) { // A parameter that has only seen level ground stays put.
                move[i] = -rate * gradient[i] / std::sqrt(squares[i]);
            }
        }
        return move;
    };
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a rule's memory must not be shared.
Descent descend(const Landscape& landscape, Vector theta, StepRule rule, Stopping stopping) {
    Slope slope = landscape(theta);
    if (!std::isfinite(slope.loss)) {
        throw Error("the loss at the starting point is too large to compute with");
    }
    Waypoint here{0, theta, slope.loss};
    std::vector<Waypoint> trail{here};
    const auto stop = [&](Outcome outcome, std::size_t steps) {
        if (trail.back().step != here.step) {
            trail.push_back(here);
        }
        return Descent{outcome, steps, trail};
    };
    const double runaway_loss = 1e6 * std::abs(slope.loss);
    int rises = 0; // One overshoot is not divergence: AdaGrad and momentum recover from theirs.

    while (norm_2(slope.gradient) > stopping.tolerance && slope.loss > stopping.target_loss) {
        if (here.step == stopping.max_steps) {
            return stop(Outcome::out_of_steps, here.step);
        }
        noalias(theta) += rule(slope.gradient);
        slope = landscape(theta);

        rises = slope.loss > here.loss ? rises + 1 : 0;
        if (!std::isfinite(slope.loss) || (rises >= 5 && slope.loss > runaway_loss)) {
            return stop(Outcome::diverged, here.step + 1);
        }
        here.step += 1;
        here.theta = theta;
        here.loss = slope.loss;
        if (here.step >
            trail.back().step + trail.back().step / 1000) { // Keeps the trail short.
            trail.push_back(here);
        }
    }
    return stop(Outcome::converged, here.step);
}

Vector Descent::step_numbers() const {
    return along(trail, [](const Waypoint& at) { return static_cast<double>(at.step); });
}

Vector Descent::losses() const {
    return along(trail, [](const Waypoint& at) { return at.loss; });
}

Vector Descent::parameter(std::size_t i) const {
    return along(trail, [i](const Waypoint& at) { return at.theta[i]; });
}

Vector curvatures(const Features& features) {
    return each(singular_values(features.x), [](double s) { return 2 * s * s; });
}

double largest_stable_rate(const Features& features) {
    return 2 / curvatures(features)[0];
}

} // namespace regress
