#include <check.hpp>

#include <set>

using namespace regress;
using namespace regress::check;

std::vector<Rows> folds_by_player(const Labels& players, std::size_t k);

namespace {

void try_on(const Labels& players, std::size_t k) {
    Trial trial("folds_by_player");
    trial.given("players", players).given("k", k);
    const std::vector<Rows> folds = trial.run([&] { return folds_by_player(players, k); });
    trial.require(folds.size() == k, "k folds", folds, "The number of folds is not k.");

    Rows all;
    std::multiset<std::size_t> sizes;
    for (const Rows& fold : folds) {
        all.insert(all.end(), fold.begin(), fold.end());
        sizes.insert(fold.size());
    }
    Rows expected(players.size());
    std::iota(expected.begin(), expected.end(), 0U);
    std::sort(all.begin(), all.end());
    trial.require(all == expected, "each row once", folds,
                  "A row is missing, repeated or out of range. Rows are counted from 0.");

    std::set<std::pair<std::string, std::size_t>> visits;
    std::size_t busiest = 0;
    for (std::size_t f = 0; f < k; ++f) {
        for (const std::size_t n : folds[f]) {
            visits.emplace(players[n], f);
            const auto rows = std::count(players.begin(), players.end(), players[n]);
            busiest = std::max(busiest, static_cast<std::size_t>(rows));
        }
    }
    trial.require(visits.size() == levels_of(players).size(), "one fold for each player", folds,
                  "A player is split between folds." +
                      to_check("A player's rows need not be neighbours."));
    trial.require(*sizes.begin() > 0, "no empty fold", folds,
                  "A fold is empty, so its round would test nothing.");
    trial.require(*sizes.rbegin() - *sizes.begin() <= busiest, "folds of similar size", folds,
                  "The folds are too uneven." +
                      to_check("Count their rows, and not their players."));
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_tables) {
    try_on({"A", "B", "B", "A"}, 2);
    try_on({"A", "B", "C"}, 3);
    try_on({"A", "A", "B", "C", "C", "D", "E", "E", "F"}, 2);
    Generator generator(1);
    for (std::size_t k = 2; k <= 8; ++k) {
        Labels players;
        for (const double number : whole_numbers(generator, 20 * k, 1, 30)) {
            players.push_back("P" + std::to_string(static_cast<int>(number)));
        }
        try_on(players, k);
    }
}

// wrong: split between folds
// - fold->push_back(n);
// + folds[n % k].push_back(n);

// wrong: too uneven
// - const auto fold = std::min_element(folds.begin(), folds.end(), smaller);
// + static std::size_t turn = 0; const auto fold = &folds[turn++ % k];

// wrong: counted from 0
// - fold->push_back(n);
// + fold->push_back(n + 1);
