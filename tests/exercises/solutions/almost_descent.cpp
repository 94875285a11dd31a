/**
The slope in $w$ had lost its factor of 2. It was also measured after $b$ had moved, so the two
slopes belonged to different lines. And the stopping test added the slopes, so that a positive one
could cancel a negative one on a steep hillside, just as residuals cancelled in chapter 2.

The first two bugs are hard to notice, because at a small rate the walk still leads to the same
minimum, only by another path. A falling loss does not show that descent is right. Checking one
step by hand does.
*/
#include <exercise.hpp>

using namespace regress;

Line walk_down(const Vector& x, const Vector& y, Line line, double rate, double tolerance,
               std::size_t max_steps) {
    for (std::size_t step = 0; step < max_steps; ++step) {
        const Vector r = y - predict(line, x);
        const double in_b = -2 * sum(r);
        const double in_w = -2 * inner_prod(r, x);
        if (std::hypot(in_b, in_w) <= tolerance) {
            break;
        }
        line.b -= rate * in_b;
        line.w -= rate * in_w;
    }
    return line;
}
