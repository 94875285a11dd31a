/// @file
/// Gradient descent on any loss that has a gradient.
#pragma once

#include <regress/learning/loss.hpp>

#include <cmath>
#include <functional>

namespace regress {

/// Gives the loss and its gradient at the parameters `theta`.
using Landscape = std::function<Slope(const Vector& theta)>;

/// Turns a gradient into the move to make. A rule may remember earlier gradients.
using StepRule = std::function<Vector(const Vector& gradient)>;

/// The squared loss of a linear model on these examples. It keeps a summary of them, so that a
/// step takes no longer on a million examples than on a few.
Landscape squared_loss_landscape(const Features& features, const Vector& y);

/// Plain descent: the move is @f$ -\eta \nabla L @f$, where @f$ \eta @f$ is `rate`.
StepRule plain_steps(double rate);

/// AdaGrad: each parameter's plain move is divided by the root of the sum of its squared
/// gradients so far, this step's included.
StepRule adagrad_steps(double rate);

/// When a descent stops.
struct Stopping {
    std::size_t max_steps;          ///< After this many steps,
    double tolerance = 0;           ///< or once the gradient is no longer than this,
    double target_loss = -HUGE_VAL; ///< or once the loss is down to this.
};

/// Why a descent stopped.
enum class Outcome {
    converged,    ///< The gradient came within the tolerance, or the loss reached its target.
    out_of_steps, ///< It took every step allowed.
    diverged      ///< The loss overflowed, or kept rising past a million times its start.
};

/// A place that a descent passed.
struct Waypoint {
    std::size_t step; ///< The steps taken to get here.
    Vector theta;     ///< The parameters.
    double loss;      ///< The loss, which is always finite.
};

/// The result of a descent, and the path that it took.
struct Descent {
    Outcome outcome;   ///< Why it stopped.
    std::size_t steps; ///< The step at which it stopped.
    /// The start, each of the first thousand steps, ever sparser later ones, and the end.
    std::vector<Waypoint> trail;

    /// The last place reached. After divergence it is no answer.
    [[nodiscard]] const Waypoint& end() const { return trail.back(); }
    /// The step numbers along the trail.
    [[nodiscard]] Vector step_numbers() const;
    /// The losses along the trail.
    [[nodiscard]] Vector losses() const;
    /// The values of parameter `i` along the trail.
    [[nodiscard]] Vector parameter(std::size_t i) const;
};

/// Walks downhill from `theta`. Throws Error if the loss is not finite there.
Descent descend(const Landscape& landscape, Vector theta, StepRule rule, Stopping stopping);

/// The eigenvalues of the squared loss's Hessian @f$ 2 X^\top X @f$, largest first.
Vector curvatures(const Features& features);

/// The rate above which plain descent on the squared loss diverges: 2 / (largest curvature).
double largest_stable_rate(const Features& features);

} // namespace regress
