/**
Implement: evolve twice

Some Pokémon evolve twice. Suppose that the line `first` predicts the CP after one evolution,
and the line `second` predicts from that CP the CP after the next. The two in a row are again a
line. Return it: `both(first, second)(x)` must equal `second(first(x))` for every x.

A `Line` has the members `b` and `w`, and `return {3, 4};` returns the line 3 + 4x.
*/
#include <exercise.hpp>

using namespace regress;

Line both(const Line& first, const Line& second) {
    not_written_yet();
}
