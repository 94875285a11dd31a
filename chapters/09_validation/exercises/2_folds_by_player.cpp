/**
Implement: keep each player's rows together

Suppose that many players sent in evolutions, and that each has habits of their own. You want to
know how well a model will serve a *new* player. If one player's rows are on both sides of a
round, the model has met that player already, and the score leaks.

`players[n]` names the player of row $n$. Return $k$ folds, each a `Rows`, which is a
`std::vector<std::size_t>` of row numbers counted from 0, such that:

- every row is in exactly one fold;
- all the rows of a player are in the same fold;
- the largest fold exceeds the smallest by no more rows than the busiest player has;
- no fold is empty. There are always at least $k$ players.

Any folds that keep these rules will pass. `levels_of(players)` lists the different players.
*/
#include <exercise.hpp>

using namespace regress;

std::vector<Rows> folds_by_player(const Labels& players, std::size_t k) {
    not_written_yet();
}
