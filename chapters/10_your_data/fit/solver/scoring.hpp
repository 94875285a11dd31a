/// @file
/// The pass over the rows that finds their residuals, in the fit and when held out.
#pragma once

#include "rows/batches.hpp"
#include "solver/held_out.hpp"
#include "solver/model.hpp"

#include <regress/support/error.hpp>

namespace regress::fit {

/// Chapter 9's statistics, of numbers that are not kept.
struct Moments {
    double count = 0;   ///< How many there have been.
    double sum = 0;     ///< Their sum.
    double squares = 0; ///< That of their squares.

    /// Takes in one number.
    void add(double value) { *this += {1, value, value * value}; }

    /// Takes in all the numbers of another.
    void operator+=(const Moments& other) {
        *this = {count + other.count, sum + other.sum, squares + other.squares};
    }

    /// Their mean.
    [[nodiscard]] double mean() const { return sum / count; }

    /// The sum of their squared deviations from it.
    [[nodiscard]] double variation() const { return std::max(squares - sum * mean(), 0.0); }
};

/// The moments of a number that each row has, with a standard error that allows for clusters.
struct ClusteredMoments : Moments {
    std::map<std::size_t, Moments> by_cluster{}; ///< Empty if each row stands alone.

    /// Takes in the numbers of `size` rows from `first` on.
    void add(const PerRow<double>& values, std::size_t first, std::size_t size,
             const Clusters& clusters) {
        Moments own;
        for (std::size_t i = 0; i < size; ++i) {
            own.add(values[i]);
        }
        Moments::operator+=(own);
        for (std::size_t i = 0; i < size && !clusters.are_rows(); ++i) {
            by_cluster[clusters.of(first + i)].add(values[i]);
        }
    }

    /// Takes in all the numbers of another.
    void operator+=(const ClusteredMoments& other) {
        Moments::operator+=(other);
        for (const auto& [cluster, moments] : other.by_cluster) {
            by_cluster[cluster] += moments;
        }
    }

    /// The standard error of their mean.
    [[nodiscard]] double standard_error() const {
        const double parts =
            by_cluster.empty() ? count : static_cast<double>(by_cluster.size());
        double deviations = by_cluster.empty() ? variation() : 0;
        for (const auto& [cluster, own] : by_cluster) {
            deviations += std::pow(own.sum - own.count * mean(), 2);
        }
        return std::sqrt(deviations * parts / (parts - 1)) / count;
    }

    /// The error bar about `rmse`, if they are its squared errors, in any unit.
    [[nodiscard]] Interval error_bar(double rmse) const {
        const double share = sum > 0 ? standard_error() / mean() : 0;
        return {rmse * std::sqrt(std::max(1 - share, 0.0)), rmse * std::sqrt(1 + share)};
    }
};

/// Each row's prediction by the fit that held it out.
template <class Real>
PerRow<Real> predict_held_out(Batches<Real>& batch, const DesignMatrix& design,
                              const Validation& validation) {
    PerRow<const DoubleDouble*> weights;
    for (std::size_t i = 0; i < batch.size(); ++i) {
        weights[i] =
            validation.weights[validation.assignment.fold_of(batch.first_row() + i)].data();
    }
    PerRow<Real> sums{};
    for (std::size_t s = 0; s + 1 < design.slots.size(); ++s) {
        batch.for_each_entry(design.slots[s], [&](std::size_t i, std::size_t j, Real value) {
            sums[i] += static_cast<Real>(weights[i][j]) * value;
        });
    }
    return sums;
}

/// What scoring adds up.
struct ScoreSums {
    Moments misses; ///< The sizes of the residuals.
    /// With an intercept, less the first, so that a large mean cancels no digits.
    Moments targets;
    /// The squared errors, over their mean so that no power overflows.
    ClusteredMoments held_out;

    /// Takes in those of later rows.
    void operator+=(const ScoreSums& other) {
        misses += other.misses;
        targets += other.targets;
        held_out += other.held_out;
    }

    /// The denominator of R².
    [[nodiscard]] double variation(const DesignMatrix& design) const {
        return design.has_intercept ? targets.variation() : targets.squares;
    }

    /// What they come to, once they have seen all the rows of `data`.
    [[nodiscard]] Scores scores(const DesignMatrix& design, const Dataset& data) const {
        if (!std::isfinite(misses.squares + targets.squares)) {
            throw Error(data.layout.header.source + " has numbers too large to compute with");
        }
        const double r2 = variation(design) > 0 ? 1 - misses.squares / variation(design) : NAN;
        constexpr double rounding = 1e-14; // All that is left of R² when the model is the mean.
        return {data.tally.rows,
                data.tally.dropped,
                std::sqrt(misses.squares / misses.count),
                misses.mean(),
                std::abs(r2) < rounding ? 0 : r2,
                data.layout.footnote};
    }
};

/// Scores weights on rows that have their targets, and their `validation` too if that has any folds.
/// Sums is ScoreSums or derived from it, and `add_more(sums, batch, residuals)` fills the rest.
template <class Real, class Sums, class AddMore>
Sums score(const Problem& problem, const std::vector<DoubleDouble>& weights,
           const Validation& validation, const Sums& zero, AddMore add_more) {
    const DesignMatrix& design = problem.design;
    Batches<Real> top(problem.data);
    const Real origin = design.has_intercept && top.next() ? *top.targets(design) : 0;
    const auto add = [&](Batches<Real>& batch, Sums& sums) {
        const PerRow<Real> predicted = batch.predict(design, weights);
        const PerRow<Real> held_out =
            validation.folds > 0 ? predict_held_out(batch, design, validation) : predicted;
        const double scale = validation.rmse > 0 ? 1 / validation.rmse : 0;
        const Real* const y = batch.targets(design);
        PerRow<double> residuals{};
        PerRow<double> squared_errors{};
        ScoreSums own;
        for (std::size_t i = 0; i < batch.size(); ++i) {
            residuals[i] = rounded(y[i] - predicted[i]);
            own.misses.add(std::abs(residuals[i]));
            own.targets.add(rounded(y[i] - origin));
            squared_errors[i] = std::pow(rounded(y[i] - held_out[i]) * scale, 2);
        }
        sums.held_out.add(squared_errors, batch.first_row(), batch.size(),
                          validation.assignment.clusters());
        sums.ScoreSums::operator+=(own);
        add_more(sums, batch, residuals);
    };
    return problem.sum_over_rows<Real>("scoring", zero, add);
}

/// The same with nothing more.
inline ScoreSums score(const Problem& problem, const Model& model,
                       const Validation& validation) {
    const auto nothing = [](auto&&...) {};
    return model.cancels
               ? score<DoubleDouble>(problem, model.weights, validation, ScoreSums(), nothing)
               : score<double>(problem, model.weights, validation, ScoreSums(), nothing);
}

} // namespace regress::fit
