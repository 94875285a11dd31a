/**
Implement: choose a baseline

The chapter's lines have a bias for each of $K$ levels and then a weight for each, so `theta`
holds $2K$ numbers. A statistics package would describe the very same lines with other columns:

- the ones, and then the indicator of each level but the baseline;
- $x$, and then $x$ times the indicator of each level but the baseline.

The levels keep their order, and `baseline` is the number of the one left out, counting from 0.
Return the $2K$ parameters for those columns that give the same predictions as `theta`. You need
no data and no fit. `Vector v(n, 0.0)` makes a vector of `n` zeros.
*/
#include <exercise.hpp>

using namespace regress;

Vector against_baseline(const Vector& theta, std::size_t baseline) {
    not_written_yet();
}
