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

struct AdaGrad {
    double rate;
    Vector squares{}; // Each parameter's sum of squared slopes.

    Vector operator()(const Vector& g) {
        squares.resize(g.size()); // Zeros, the first time.
        Vector move(g.size(), 0.0);
        for (std::size_t i = 0; i < g.size(); ++i) {
            squares[i] += g[i] * g[i];
            if (squares[i] > 0) { // A parameter that has only seen level ground stays put.
                move[i] = -rate * g[i] / std::sqrt(squares[i]);
            }
        }
        return move;
    }
};

// The path of a descent so far.
class History {
public:
    History(const Vector& start, double loss) : last_{0, start, loss}, trail_{last_} {
        if (!std::isfinite(loss)) {
            throw Error("the loss at the starting point is too large to compute with");
        }
    }

    // One overshoot is not divergence: AdaGrad and momentum recover from theirs.
    [[nodiscard]] bool diverges_at(double loss) const {
        return !std::isfinite(loss) ||
               (rises_ >= 4 && loss > last_.loss && loss > 1e6 * std::abs(trail_[0].loss));
    }

    void add(const Vector& theta, double loss) {
        rises_ = loss > last_.loss ? rises_ + 1 : 0;
        last_.step += 1;
        last_.theta = theta;
        last_.loss = loss;
        if (last_.step > trail_.back().step + trail_.back().step / 1000) { // Keeps it short.
            trail_.push_back(last_);
        }
    }

    Descent finish(Outcome outcome, std::size_t steps) {
        if (trail_.back().step != last_.step) {
            trail_.push_back(last_);
        }
        return {outcome, steps, std::move(trail_)};
    }

private:
    Waypoint last_;
    std::vector<Waypoint> trail_;
    int rises_ = 0; // Of the loss, in a row.
};

} // namespace

// Measuring every column along those of Q keeps all lengths, and so the sum of squared residuals.
// It leaves only as many rows as there are columns.
Landscape squared_loss_landscape(const Features& features, const Vector& y) {
    const QR qr = factorise((features | feature("y", y)).x);
    Matrix few(features.x.size2(), qr.q.size()); // Each of those rows, stored as a column.
    for (std::size_t j = 0; j < features.x.size2(); ++j) {
        Vector rest = column(features.x, j);
        row(few, j) = take_out(qr.q, rest);
    }
    Vector rest = y;
    // This is squared_loss_slope() row by row, whose temporary vectors would take most of a step.
    return [few, targets = take_out(qr.q, rest)](const Vector& theta) {
        Slope slope{0, Vector(theta.size(), 0.0)};
        for (std::size_t n = 0; n < targets.size(); ++n) {
            const double residual = targets[n] - inner_prod(column(few, n), theta);
            slope.loss += residual * residual;
            for (std::size_t j = 0; j < theta.size(); ++j) {
                slope.gradient[j] -= 2 * residual * few(j, n);
            }
        }
        return slope;
    };
}

StepRule plain_steps(double rate) {
    return [rate](const Vector& gradient) { return Vector(-rate * gradient); };
}

StepRule adagrad_steps(double rate) {
    return AdaGrad{rate};
}

// NOLINTBEGIN(performance-unnecessary-value-param): a rule's memory must not be shared.

Descent descend(const Landscape& landscape, Vector theta, StepRule rule, Stopping stopping) {
    Slope slope = landscape(theta);
    History history(theta, slope.loss); // Keeps the path, for drawing.
    std::size_t step = 0;
    while (norm_2(slope.gradient) > stopping.tolerance && slope.loss > stopping.target_loss) {
        if (step == stopping.max_steps) {
            return history.finish(Outcome::out_of_steps, step);
        }
        noalias(theta) += rule(slope.gradient); // noalias only saves a copy.
        slope = landscape(theta);
        ++step;
        if (history.diverges_at(slope.loss)) {
            return history.finish(Outcome::diverged, step);
        }
        history.add(theta, slope.loss);
    }
    return history.finish(Outcome::converged, step);
}

// NOLINTEND(performance-unnecessary-value-param)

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
