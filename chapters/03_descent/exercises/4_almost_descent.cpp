/**
Find the bug: almost descent

This function should run the chapter's plain descent on the squared loss, starting from `line`. It
should stop once the gradient's length is at most `tolerance`, or after `max_steps` steps. Its
author gave it a small rate and plenty of steps, saw the loss fall, and was content. It has three
bugs. `std::hypot(p, q)` is the root of $p^2 + q^2$.
*/
#include <exercise.hpp>

using namespace regress;

Line walk_down(const Vector& x, const Vector& y, Line line, double rate, double tolerance,
               std::size_t max_steps) {
    const auto slope_in_b = [&] { return -2 * sum(y - predict(line, x)); };
    const auto slope_in_w = [&] { return -inner_prod(y - predict(line, x), x); };
    for (std::size_t step = 0; step < max_steps; ++step) {
        if (std::abs(slope_in_b() + slope_in_w()) <= tolerance) {
            break;
        }
        line.b -= rate * slope_in_b();
        line.w -= rate * slope_in_w();
    }
    return line;
}
