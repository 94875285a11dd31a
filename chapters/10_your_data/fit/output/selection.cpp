#include "output/selection.hpp"

#include <array>
#include <random>

namespace regress::fit {

namespace {

constexpr std::size_t most_plotted = 2000;
constexpr std::size_t random_rows = 1000;
constexpr std::size_t rows_for_all_levels = 120; // Of one column. Each level gets at least one.

// The rows with the highest scores so far.
struct TopRows {
    std::size_t room;
    std::multimap<double, Example> by_score{};

    void offer(double score, const Example& example) {
        if (by_score.size() < room || score > by_score.begin()->first) {
            by_score.emplace(score, example);
        }
        if (by_score.size() > room) {
            by_score.erase(by_score.begin());
        }
    }
};

} // namespace

std::vector<Example> examples_to_plot(const Model& model, const Dataset& data) {
    const std::vector<SourceColumn>& sources = model.design.sources;
    std::vector<TopRows> extremes(9, {rows_at_each_extreme});
    std::map<std::size_t, std::vector<TopRows>> levels; // For each source of labels.
    TopRows sample{random_rows};
    std::size_t across = 0; // The column along which curves are drawn, if any are.
    for (std::size_t source = 1; source < sources.size(); ++source) {
        if (const std::size_t count = sources[source].levels.names().size(); count > 0) {
            levels[source].assign(count, {1 + rows_for_all_levels / count});
        } else {
            across = source;
        }
    }

    std::mt19937 random(1); // Every k-th row would miss a group that alternates with another.
    const auto offer = [&](const Example& row) {
        const std::array coordinates{row.observed - row.predicted, row.observed, row.predicted,
                                     row.cells[across]};
        for (std::size_t i = 0; i < coordinates.size(); ++i) {
            extremes[2 * i].offer(coordinates[i], row);
            extremes[2 * i + 1].offer(-coordinates[i], row);
        }
        if (model.support) {
            extremes.back().offer(row.leverage, row);
        }
        const auto priority = static_cast<double>(random());
        sample.offer(priority, row);
        for (auto& [source, by_level] : levels) {
            by_level[static_cast<std::size_t>(row.cells[source])].offer(priority, row);
        }
    };
    for (std::size_t group = 0; group < data.row_groups.size(); ++group) {
        for_each_example(model, data, group, offer);
    }

    std::map<std::size_t, Example> by_line;
    const auto take = [&](const TopRows& top) {
        for (const auto& [score, example] : top.by_score) {
            if (by_line.size() < most_plotted || by_line.count(example.line) > 0) {
                by_line.emplace(example.line, example).first->second.is_random =
                    &top == &sample;
            }
        }
    };
    std::for_each(extremes.begin(), extremes.end(), take);
    for (const auto& [source, by_level] : levels) {
        std::for_each(by_level.begin(), by_level.end(), take);
    }
    take(sample);
    std::vector<Example> examples(by_line.size());
    std::transform(by_line.begin(), by_line.end(), examples.begin(),
                   [](const auto& entry) { return entry.second; });
    return examples;
}

} // namespace regress::fit
