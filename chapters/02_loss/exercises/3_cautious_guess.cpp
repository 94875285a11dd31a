/**
Implement: a cautious guess

Promise a friend more CP than the evolution brings, and she has wasted her candy. Promise less,
and she gets a nice surprise. The two misses need not cost the same. Say that a guess costs
`too_high` for each CP by which it lies above a target, and `too_low` for each CP by which it
lies below. Both prices are positive. The total over the examples is called the *pinball loss*.

Take the simplest model of all, which makes one guess for everybody. Return the guess with
exactly the least loss on the targets `y`. There is at least one target, and they come in no
order. If several guesses tie, any of them will do.
*/
#include <exercise.hpp>

using namespace regress;

double cautious_guess(const Vector& y, double too_high, double too_low) {
    not_written_yet();
}
