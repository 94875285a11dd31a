// Simulated worlds, in which there are always more Pokémon to test on.
#pragma once

#include "reports.hpp"

#include <regress/data/simulator.hpp>

namespace regress {

// Each entrant's mean squared error on its world's ten test rows, and on ten fresh ones.
struct Scores {
    Vector test;
    Vector fresh;
};

// The single line, the ratios, the lines, and the full model from the largest penalty down.
inline std::vector<Candidate> entrants() {
    std::vector<Candidate> all{named("line"), named("ratios"), named("lines")};
    const std::vector<Candidate> ridges = ridge_candidates();
    all.insert(all.end(), ridges.rbegin(), ridges.rend());
    return all;
}

// The fresh rows of one world are the test rows of the next. So the same rows serve on both
// sides, and their luck cancels.
inline std::vector<Scores> simulate_worlds(std::size_t count) {
    Generator generator(1);
    std::vector<Split> splits(count);
    for (Split& split : splits) {
        split = lecture_split(simulate_table(generator));
    }
    const std::vector<Candidate> all = entrants();
    std::vector<Scores> worlds(count, {Vector(all.size()), Vector(all.size())});
    for (std::size_t w = 0; w < count; ++w) {
        for (std::size_t k = 0; k < all.size(); ++k) {
            const TrainedModel model =
                train_model(all[k].design, splits[w].train, all[k].lambda);
            const auto error_on = [&](const Sample& set) {
                return std::pow(rmse(set.cp_new, model(set)), 2);
            };
            worlds[w].test[k] = error_on(splits[w].test);
            worlds[w].fresh[k] = error_on(splits[(w + 1) % count].test);
        }
    }
    return worlds;
}

// Turns sums of mean squared errors over `count` worlds into RMSEs, and shows them.
inline void report_flattery(Chapter& chapter, Vector promised, Vector delivered,
                            std::size_t count) {
    const auto root_mean = [&](double sum) {
        return std::sqrt(sum / static_cast<double>(count));
    };
    promised = each(promised, root_mean);
    delivered = each(delivered, root_mean);
    const std::size_t most = chapter.value("flattery.candidates", promised.size());
    for (std::size_t k = 0; k < most; ++k) {
        chapter.value(fmt::format("flattery{}.promised", k + 1), promised[k]);
        chapter.value(fmt::format("flattery{}.delivered", k + 1), delivered[k]);
    }
    chapter.section("Choosing on the test set");
    chapter.say("In {} simulated worlds, the best of {} promises {:.1f} and delivers {:.1f}.",
                count, most, chapter.value("flattery.promised", promised[most - 1]),
                chapter.value("flattery.delivered", delivered[most - 1]));
    chapter.draw("flattery", flattery_figure(promised, delivered));
}

// What ten test rows say, from world to world, of the first three entrants.
inline void report_verdicts(Chapter& chapter, const std::vector<Scores>& worlds) {
    TextTable table{
        {"model", "RMSE over all worlds", "middle 95% of test RMSEs", "ratios win on test"}};
    for (const std::size_t k : {1U, 2U, 0U}) {
        const std::string name = entrants()[k].name;
        std::vector<double> errors;
        std::size_t wins = 0;
        for (const Scores& world : worlds) {
            errors.push_back(std::sqrt(world.test[k]));
            wins += world.test[1] < world.test[k] ? 1U : 0U;
        }
        const std::string key = "worlds." + name;
        table.push_back(
            {name, score_cell(chapter, key, vector_of(errors)),
             interval_cell(chapter, key, middle_of(errors)),
             k == 1 ? "" : percent_cell(chapter, key + ".beaten", wins, worlds.size())});
    }
    chapter.section("Ten test rows, in simulated worlds");
    chapter.table("verdicts", table);
}

} // namespace regress
