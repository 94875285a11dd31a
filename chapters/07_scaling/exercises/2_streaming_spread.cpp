/**
Implement: a spread in one pass

To standardise a column too long to store, you need its standard deviation from a single pass.
Each call of `next()` gives the next value. Call it exactly `count` times (at least once), keep
only a few numbers, and return s = √(Σ (x − x̄)² / N), where x̄ is the mean and N is `count`.

Algebra offers Σ (x − x̄)² = Σ x² − N x̄². Try that first. Then make your function right to five
digits for timestamps, which are near 1,700,000,000 and differ by a few seconds.
*/
#include <exercise.hpp>

using namespace regress;

double streaming_spread(std::size_t count, const std::function<double()>& next) {
    not_written_yet();
}
