#include <regress/learning/descent.hpp>

#include <regress/support/blas.hpp>
#include <regress/support/error.hpp>

#include <lapacke.h>

#include <cmath>

namespace regress {

namespace {

// One overshoot is not divergence: AdaGrad and momentum recover from theirs.
class DivergenceWatch {
public:
    explicit DivergenceWatch(double first_loss) : ceiling_(1e6 * std::abs(first_loss)) {}

    bool runs_away(double loss_before, double loss) {
        rises_ = loss > loss_before ? rises_ + 1 : 0;
        return rises_ >= 5 && loss > ceiling_;
    }

private:
    double ceiling_;
    std::size_t rises_ = 0;
};

// Keeps the trail short however long the descent: waypoints end up 0.1% of the steps apart.
void pass(std::vector<Waypoint>& trail, const Waypoint& here) {
    if (here.step > trail.back().step + trail.back().step / 1000) {
        trail.push_back(here);
    }
}

Descent finish(Outcome outcome, std::size_t steps, std::vector<Waypoint>& trail,
               const Waypoint& here) {
    if (trail.back().step != here.step) {
        trail.push_back(here);
    }
    return {outcome, steps, std::move(trail)};
}

template <class Reading>
Vector along(const std::vector<Waypoint>& trail, Reading reading) {
    Vector values(trail.size());
    std::transform(trail.begin(), trail.end(), values.data().begin(), reading);
    return values;
}

// The table [X | y], or if it is long a square one with the same loss at every theta: the R of
// its QR factorisation. Q keeps lengths, so it leaves the sum of squared residuals alone.
Matrix condensed(const Features& features, const Vector& y) {
    Matrix table = (features | feature("y", y)).x;
    const std::size_t width = table.size2();
    if (table.size1() <= 10 * width) {
        return table;
    }
    const auto rows = static_cast<int>(table.size1());
    Vector reflectors(width);
    const auto turn = turn_at_blas();
    if (LAPACKE_dgeqrf(LAPACK_COL_MAJOR, rows, static_cast<int>(width), table.data().begin(),
                       rows, reflectors.data().begin()) != 0) {
        throw Error("the examples hold a value that is no number");
    }
    Matrix r(width, width, 0.0);
    for (std::size_t j = 0; j < width; ++j) {
        for (std::size_t i = 0; i <= j; ++i) {
            r(i, j) = table(i, j);
        }
    }
    return r;
}

} // namespace

Landscape squared_loss_landscape(const Features& features, const Vector& y) {
    const Matrix table = condensed(features, y);
    const std::size_t last = table.size2() - 1;
    const Features few{subrange(table, 0, table.size1(), 0, last), features.terms};
    return [few, targets = Vector(column(table, last))](const Vector& theta) {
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
    DivergenceWatch watch(slope.loss);

    while (norm_2(slope.gradient) > stopping.tolerance) {
        if (here.step == stopping.max_steps) {
            return finish(Outcome::out_of_steps, here.step, trail, here);
        }
        noalias(theta) += rule(slope.gradient);
        Slope next = landscape(theta);
        if (!std::isfinite(next.loss) || watch.runs_away(here.loss, next.loss)) {
            return finish(Outcome::diverged, here.step + 1, trail, here);
        }
        slope.gradient.swap(next.gradient);
        ++here.step;
        here.theta = theta;
        here.loss = next.loss;
        pass(trail, here);
    }
    return finish(Outcome::converged, here.step, trail, here);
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
