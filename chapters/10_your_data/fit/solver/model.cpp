#include "solver/model.hpp"

#include "rows/batches.hpp"

#include <regress/support/error.hpp>

#include <numeric>

namespace regress::fit {

namespace {

// The target is measured from its first value, so that a large mean cancels no digits.
struct Sums {
    double squared_errors = 0;
    double absolute_errors = 0;
    double targets = 0;
    double squared_targets = 0;
};

template <class Real>
Sums sums_over(const Model& model, const Dataset& data, const Workers& workers) {
    const Design& design = model.design;
    Batches<Real> top(design, data, {0, data.row_groups.size()});
    const Real origin =
        design.has_intercept && top.next() ? *top.entries(design.slots.back()).values : 0;
    Sums totals;
    const std::vector<Partition> partitions = data.partitions();
    workers.each("scoring", partitions.size(), [&](std::size_t index, const InTurn& in_turn) {
        Sums sums;
        Real predicted[batch_rows];
        for (Batches<Real> batch(design, data, partitions[index]); batch.next();) {
            batch.predict(model.weights, predicted);
            const Real* const y = batch.entries(design.slots.back()).values;
            for (std::size_t i = 0; i < batch.size(); ++i) {
                const double error = rounded(y[i] - predicted[i]);
                const double target = rounded(y[i] - origin);
                sums.squared_errors += error * error;
                sums.absolute_errors += std::abs(error);
                sums.targets += target;
                sums.squared_targets += target * target;
            }
        }
        in_turn([&] {
            totals.squared_errors += sums.squared_errors;
            totals.absolute_errors += sums.absolute_errors;
            totals.targets += sums.targets;
            totals.squared_targets += sums.squared_targets;
        });
    });
    return totals;
}

template <class Real>
void visit_examples(const Model& model, const Dataset& data, Partition partition,
                    const std::function<void(const Example&)>& visit) {
    const Design& design = model.design;
    Example example{std::vector<double>(design.sources.size(), NAN)};
    Real predicted[batch_rows];
    for (Batches<Real> batch(design, data, partition); batch.next();) {
        batch.predict(model.weights, predicted);
        const Real* const y =
            data.first_source == 0 ? batch.entries(design.slots.back()).values : nullptr;
        for (std::size_t i = 0; i < batch.size(); ++i) {
            for (std::size_t source = data.first_source; source < example.cells.size();
                 ++source) {
                double& cell = example.cells[source] = rounded(batch.cells(source)[i]);
                if (design.sources[source].kind == csv::Kind::label && !std::isnan(cell)) {
                    cell = static_cast<double>(
                        data.levels[source - data.first_source][static_cast<unsigned>(cell)]);
                }
            }
            example.observed = y == nullptr ? NAN : rounded(y[i]);
            example.predicted = rounded(predicted[i]);
            visit(example);
        }
    }
}

} // namespace

Scores scores_of(const Model& model, const Dataset& data, const Workers& workers) {
    const Sums sums = model.cancels ? sums_over<DoubleDouble>(model, data, workers)
                                    : sums_over<double>(model, data, workers);
    if (!std::isfinite(sums.squared_errors + sums.squared_targets)) {
        throw Error(data.layout.header.source + " has numbers too large to compute with");
    }
    const auto rows = static_cast<double>(data.tally.rows);
    const double mean = model.design.has_intercept ? sums.targets / rows : 0;
    const double variation = sums.squared_targets - mean * sums.targets;
    const double r2 = variation > 0 ? 1 - sums.squared_errors / variation : NAN;
    constexpr double rounding = 1e-14; // All that is left of R² when the model is the mean.
    return {data.tally.rows, data.tally.dropped, std::sqrt(sums.squared_errors / rows),
            sums.absolute_errors / rows, std::abs(r2) < rounding ? 0 : r2};
}

void for_each_example(const Model& model, const Dataset& data, Partition partition,
                      const std::function<void(const Example&)>& visit) {
    (model.cancels ? visit_examples<DoubleDouble> : visit_examples<double>)(model, data,
                                                                            partition, visit);
}

double predict(const Model& model, const std::vector<double>& cells) {
    Dataset row;
    row.layout.columns.resize(cells.size());
    row.store = std::make_unique<Store>(0);
    row.row_groups.push_back({0, 1, {cells.size(), cells}});
    for (const SourceColumn& source : model.design.sources) {
        std::vector<std::size_t>& levels =
            row.levels.emplace_back(source.levels.names().size());
        std::iota(levels.begin(), levels.end(), 0);
    }
    double predicted = 0;
    for_each_example(model, row, {0, 1},
                     [&](const Example& example) { predicted = example.predicted; });
    return predicted;
}

} // namespace regress::fit
