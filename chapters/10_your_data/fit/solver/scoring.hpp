/// @file
/// The pass over the rows that finds their residuals.
#pragma once

#include "rows/batches.hpp"
#include "solver/held_out.hpp"
#include "solver/model.hpp"

#include <regress/support/error.hpp>

#include <algorithm>

namespace regress::fit {

// The target is measured from its first value, so that a large mean cancels no digits.
struct ScoreSums {
    double squared_errors = 0;
    double absolute_errors = 0;
    double targets = 0;
    double squared_targets = 0;

    void add(double error, double target) {
        merge({error * error, std::abs(error), target, target * target});
    }

    void merge(const ScoreSums& other) {
        squared_errors += other.squared_errors;
        absolute_errors += other.absolute_errors;
        targets += other.targets;
        squared_targets += other.squared_targets;
    }

    [[nodiscard]] Scores scores(const Design& design, const Dataset& data) const {
        if (!std::isfinite(squared_errors + squared_targets)) {
            throw Error(data.layout.header.source + " has numbers too large to compute with");
        }
        const auto rows = static_cast<double>(data.tally.rows);
        const double mean = design.has_intercept ? targets / rows : 0;
        const double variation = squared_targets - mean * targets;
        const double r2 = variation > 0 ? 1 - squared_errors / variation : NAN;
        constexpr double rounding = 1e-14; // All that is left of R² when the model is the mean.
        return {data.tally.rows,
                data.tally.dropped,
                std::sqrt(squared_errors / rows),
                absolute_errors / rows,
                std::abs(r2) < rounding ? 0 : r2,
                variation};
    }
};

/// Scores the model, and on the way fills `more`, which starts empty. Each partition gets a copy
/// of it, whose `add(batch, residuals)` sees the rows, and then `more.merge(copy)` takes that in.
/// The model's `validation`, unless it is null, gets its error bar.
template <class Real, class Sums>
Scores score(const Model& model, const Dataset& data, const Workers& workers, Sums& more,
             Validation* validation) {
    const Design& design = model.design;
    Batches<Real> top(design, data, {0, data.row_groups.size()});
    const Real origin =
        design.has_intercept && top.next() ? *top.entries(design.slots.back()).values : 0;
    const Sums empty = more;
    ScoreSums totals;
    RunningMean held_out;
    // Wide rows are slow, so it takes fewer to keep a thread busy.
    const std::vector<Partition> partitions =
        data.partitions(std::min<std::size_t>(8192, 1'000'000 / design.features.size()));
    workers.each("scoring", partitions.size(), [&](std::size_t index, const InTurn& in_turn) {
        ScoreSums sums;
        RunningMean own_held_out;
        Sums own = empty;
        Real predicted[batch_rows];
        double residuals[batch_rows];
        for (Batches<Real> batch(design, data, partitions[index]); batch.next();) {
            batch.predict(model.weights, predicted);
            const Real* const y = batch.entries(design.slots.back()).values;
            for (std::size_t i = 0; i < batch.size(); ++i) {
                residuals[i] = rounded(y[i] - predicted[i]);
                sums.add(residuals[i], rounded(y[i] - origin));
            }
            own.add(batch, residuals);
            if (validation != nullptr) {
                add_held_out(batch, design, *validation, own_held_out);
            }
        }
        in_turn([&] {
            totals.merge(sums);
            more.merge(own);
            held_out.add(own_held_out);
        });
    });
    if (validation != nullptr) {
        validation->error_bar = error_bar_of(validation->rmse, held_out);
    }
    return totals.scores(design, data);
}

} // namespace regress::fit
