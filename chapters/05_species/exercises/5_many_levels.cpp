/**
Stretch: twenty thousand levels

Suppose that every player has a bias of their own, while the slope is the same for all: parallel
lines again. With 20,000 players and 60,000 examples, the design matrix would fill nearly 10 GB,
almost all of it with zeros. Find the exact least-squares fit without building it.

Example `n` belongs to level `level[n]`, a number below `count`. (`Rows` is a
`std::vector<std::size_t>`.) The examples come in any order. Every level has at least one, and
some level has two with different inputs. Return `count + 1` numbers: each level's bias, and
then the shared slope. There is time for a few passes over the examples, but not for one pass
per level.
*/
#include <exercise.hpp>

using namespace regress;

Vector fit_parallel(const Rows& level, std::size_t count, const Vector& x, const Vector& y) {
    not_written_yet();
}
