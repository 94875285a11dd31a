/**
Implement: round the clock

Smog has a daily rhythm, but the hour of the day makes a poor feature: 23 is next to 0, and a line
cannot know that. A wave can:

$$ \hat y = b + A \cos\frac{2\pi\,(\text{hour} - \text{peak})}{24}, \qquad A > 0. $$

Return the peak of the wave with the least squared loss, as a number from 0 up to 24. The hours need
not be evenly spread. The wave is not linear in its peak, yet one call of `least_squares` is enough,
if you find the right two features.

`each(v, f)` applies a function to every element, `ones(n) | feature("a", v)` joins columns, and
`least_squares(features, y).theta` holds their parameters. `std::atan2(s, c)` is the angle, from
$-\pi$ to $\pi$, of the point that is $c$ across and $s$ up. For $\pi$, write `std::acos(-1.0)`.
*/
#include <exercise.hpp>

using namespace regress;

double worst_hour(const Vector& hour, const Vector& y) {
    not_written_yet();
}
