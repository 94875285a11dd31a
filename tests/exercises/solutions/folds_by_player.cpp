/**
Each player goes, whole, to the fold that is smallest at the time. Empty folds are filled first.
And the largest fold was the smallest just before it took its last player, so it leads by no
more than that player's rows.

This is the opposite of stratifying. We spread a species over the folds because the Pokémon that
we shall be asked about belong to species that we know. We keep a player in one fold because the
next player will be a stranger. Make the held-out rows new in the way that future rows will be.
*/
#include <exercise.hpp>

using namespace regress;

std::vector<Rows> folds_by_player(const Labels& players, std::size_t k) {
    std::vector<Rows> folds(k);
    const auto smaller = [](const Rows& a, const Rows& b) { return a.size() < b.size(); };
    for (const std::string& player : levels_of(players)) {
        const auto fold = std::min_element(folds.begin(), folds.end(), smaller);
        for (std::size_t n = 0; n < players.size(); ++n) {
            if (players[n] == player) {
                fold->push_back(n);
            }
        }
    }
    return folds;
}
