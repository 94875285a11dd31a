/// @file
/// Robust errors, tests and cautions for least squares, from the one pass that scores it.
#pragma once

#include "solver/inference.hpp"
#include "solver/leverage.hpp"
#include "solver/scoring.hpp"

#include <regress/learning/distributions.hpp>

#include <valarray>

namespace regress::fit {

/// Sums over the rows, where h is a row's leverage, r its residual, and a its pull on a weight.
/// The residuals are in units of about σ, so that no power overflows.
struct RowSums : ScoreSums {
    using PerWeight = std::valarray<double>; ///< As wide as Leverages::width().

    PerWeight variances;          ///< a² r² / (1 - h)², which is HC3.
    PerWeight shares = variances; ///< a² / (1 - h): what even noise would make that on average.
    PerWeight squares = variances; ///< The squares of those.
    PerWeight spreads = variances; ///< The same over 1 - h, as neighbouring residuals are tied.
    PerWeight unseen =
        variances; ///< a², for the rows of leverage 1, which the others leave out.

    // The excess is a row's r² less what even noise would give it. These fit it to the features,
    // and to the leverage, which finds noise that grows towards both ends.
    PerWeight by_z = variances; ///< Excess · z, whose squared length the features explain.
    double by_leverage = 0;     ///< Excess · h.
    Moments excesses{};         ///< The excess.
    Moments leverages{};        ///< h.

    double largest_leverage = 0;          ///< Not a sum.
    std::vector<std::size_t> lone_rows{}; ///< Those of leverage 1: no more than the features.
    std::set<std::pair<double, std::size_t>, std::greater<>>
        influential{}; ///< Distance and row.

    /// Takes in the pulls of some rows. Their `boosts` are 1 / (1 - h), or 0 to leave one out.
    REGRESS_HOT void add_pulls(Block<const double> pulls, const PerRow<double>& boosts,
                               const PerRow<double>& squared_residuals, std::size_t rows) {
        for (std::size_t first = 0; first < pulls.stride; first += tile_width) {
            double tile[4][tile_width] = {}; // So few sums stay in the processor's registers.
            for (std::size_t i = 0; i < rows; ++i) {
#pragma omp simd
                for (std::size_t j = 0; j < tile_width; ++j) {
                    const double share = pulls[i][first + j] * pulls[i][first + j] * boosts[i];
                    tile[0][j] += share * (squared_residuals[i] * boosts[i]);
                    tile[1][j] += share;
                    tile[2][j] += share * share;
                    tile[3][j] += share * share * boosts[i];
                }
            }
            for (std::size_t j = 0; j < tile_width; ++j) {
                variances[first + j] += tile[0][j];
                shares[first + j] += tile[1][j];
                squares[first + j] += tile[2][j];
                spreads[first + j] += tile[3][j];
            }
        }
    }

    /// Takes in a batch. A leverage within `rounding` of 1 counts as 1.
    template <class Cell, class Real>
    void add(Batches<Cell>& batch, const PerRow<double>& squared_residuals,
             const Leverages<Real>& matrices, double rank, double rounding) {
        const std::size_t width = matrices.width();
        const Aligned<double> z = matrices.z_of(batch);
        const Aligned<double> pulls = matrices.pulls_of(batch, z);
        PerRow<double> boosts;
        PerRow<double> excess;
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const double h = dot(&z[i * width], &z[i * width], width);
            boosts[i] = 1 - h < rounding ? 0 : 1 / (1 - h);
            excess[i] = squared_residuals[i] - (1 - h);
            by_leverage += excess[i] * h;
            excesses.add(excess[i]);
            leverages.add(h);
            largest_leverage = std::max(largest_leverage, h);
            const double moved = squared_residuals[i] * boosts[i] * boosts[i] * h;
            if (moved > influential_distance * rank) {
                influential.emplace(moved / rank, batch.first_row() + i);
            }
            if (boosts[i] == 0) {
                lone_rows.push_back(batch.first_row() + i);
                unseen += std::pow(PerWeight(&pulls[i * width], width), 2.0);
            }
        }
        add_pulls({pulls.data(), width}, boosts, squared_residuals, batch.size());
        for (std::size_t j = 0; j < width; j += tile_width) {
            add_product<double>({&by_z[j], 0}, {excess.data(), 0}, {&z[j], width}, 1,
                                batch.size());
        }
    }

    /// Takes in those of later rows.
    void operator+=(const RowSums& other) {
        ScoreSums::operator+=(other);
        for (const auto part : {&RowSums::variances, &RowSums::shares, &RowSums::squares,
                                &RowSums::spreads, &RowSums::unseen, &RowSums::by_z}) {
            this->*part += other.*part;
        }
        by_leverage += other.by_leverage;
        excesses += other.excesses;
        leverages += other.leverages;
        largest_leverage = std::max(largest_leverage, other.largest_leverage);
        lone_rows.insert(lone_rows.end(), other.lone_rows.begin(), other.lone_rows.end());
        influential.insert(other.influential.begin(), other.influential.end());
        while (influential.size() > most_named) {
            influential.erase(std::prev(influential.end()));
        }
    }

    /// After Breusch, Pagan and Koenker. In a long table the least unevenness is significant, so
    /// the variance must also stray from its mean by a quarter.
    [[nodiscard]] bool has_uneven_noise(double features) const {
        const auto shows = [&](double explained, double added) {
            const double spare = excesses.count - added - 1;
            const double f =
                explained / added / (std::max(excesses.squares - explained, 0.0) / spare);
            return explained > excesses.count / 16 && f_p_value(f, added, spare) < 0.01;
        };
        return shows((by_z * by_z).sum(), features) ||
               (leverages.variation() > 1e-6 * leverages.squares &&
                shows(by_leverage * by_leverage / leverages.variation(), 1));
    }
};

/// What a fit of this rank knows about itself as a whole.
inline Inference inference_of(const Design& design, const Dataset& data, const RowSums& sums,
                              std::size_t rank, bool is_exact) {
    Inference made;
    made.spare_rows = data.tally.rows - rank;
    made.f_test.features = rank - (design.has_intercept ? 1 : 0);
    made.largest_leverage = sums.largest_leverage;
    made.is_exact = is_exact;
    if (made.spare_rows == 0) {
        return made;
    }
    const auto spare = static_cast<double>(made.spare_rows);
    const auto features = static_cast<double>(made.f_test.features);
    const double r2 = sums.scores(design, data).r2;
    made.noise = std::sqrt(sums.misses.squares / spare);
    made.adjusted_r2 = 1 - (1 - r2) * (spare + features) / spare;
    if (is_exact) {
        return made;
    }
    if (features > 0) {
        made.f_test.f =
            std::max(r2, 0.0) * sums.variation(design) / features / (made.noise * made.noise);
        made.f_test.p_value = f_p_value(made.f_test.f, features, spare);
        made.has_uneven_noise = sums.has_uneven_noise(features);
    }
    for (const auto& [distance, row] : sums.influential) {
        made.influential.push_back({data.line_of(row), distance});
    }
    for (const std::size_t row : sums.lone_rows) {
        made.lone_lines.push_back(data.line_of(row));
    }
    return made;
}

/// How far weight j may be from the truth. `unit` is that of the residuals in the sums.
///
/// The robust degrees of freedom are Satterthwaite's, as Bell and McCaffrey use them, but with the
/// ties between residuals taken from each row's own leverage: the exact sum has a term for every
/// pair of rows. For the mean of a group of m rows, both give m - 1.
inline Uncertainty uncertainty_of(double weight, double sensitivity, const RowSums& sums,
                                  std::size_t j, double unit, const Inference& inference) {
    Uncertainty made;
    if (inference.spare_rows == 0) {
        return made;
    }
    const auto spare = static_cast<double>(inference.spare_rows);
    const double squared_total = sums.shares[j] * sums.shares[j];
    const bool rests_on_a_lone_row = sums.unseen[j] > 1e-10;
    made.standard_error = inference.noise * sensitivity;
    made.effective_rows = rests_on_a_lone_row ? 1 : squared_total / sums.squares[j];
    // A few rows that happen to agree exactly do not show that there is no noise.
    const bool hides_noise = rests_on_a_lone_row || (sums.variances[j] < 1e-16 &&
                                                     made.effective_rows < handful_of_rows);
    if (!hides_noise) {
        made.robust_error = unit * std::sqrt(sums.variances[j]) * sensitivity;
        made.degrees_of_freedom = std::clamp(squared_total / sums.spreads[j], 1.0, spare);
    }
    if (inference.is_classical) {
        made.degrees_of_freedom = spare;
    }
    const double error = inference.is_classical ? made.standard_error : made.robust_error;
    const double reach = t_critical(made.degrees_of_freedom) * error;
    made.low = weight - reach;
    made.high = weight + reach;
    made.p_value =
        inference.is_exact ? NAN : t_p_value(weight / error, made.degrees_of_freedom);
    return made;
}

/// What the pass over the training rows finds.
struct Assessment {
    ScoreSums sums;                         ///< As score() gives them.
    std::vector<Uncertainty> uncertainties; ///< For each feature but the target.
    Inference inference{};                  ///< The rest.
};

/// Assesses a least-squares `model`, and gives it its leverages. It was refined from the `solution`
/// of the triangle `rows`.
template <class Real>
Assessment assess(Model& model, const Validation& validation, const Dataset& data,
                  const Triangle<Real>& rows, const Solution<Real>& solution,
                  const Conditioning& conditioning, bool classical, const Workers& workers) {
    const Design& design = model.design;
    Leverages<Real> leverages(design, solution, conditioning.sensitivities);
    const auto rank = static_cast<double>(solution.kept.size());
    const double spare = static_cast<double>(data.tally.rows) - rank;
    const double unit =
        solution.residual > 0 && spare > 0 ? solution.residual / std::sqrt(spare) : 1;
    const double rounding = 1e-12 + 100 * precision<Real> * conditioning.condition;
    const auto add = [&](RowSums& sums, auto& batch, PerRow<double> residuals) {
        for (double& r : residuals) {
            r = (r / unit) * (r / unit);
        }
        sums.add(batch, residuals, leverages, rank, rounding);
    };
    const RowSums zero{{}, RowSums::PerWeight(leverages.width())};
    // Real is the least that the leverages need.
    const RowSums sums = model.cancels
                             ? score<DoubleDouble>(model, validation, data, workers, zero, add)
                             : score<Real>(model, validation, data, workers, zero, add);
    model.leverages = std::move(leverages);

    const bool is_exact =
        std::sqrt(sums.misses.squares) <= 10 * precision<double> * solution.lengths.back();
    Assessment made{sums, std::vector<Uncertainty>(design.target()),
                    inference_of(design, data, sums, solution.kept.size(), is_exact)};
    made.inference.is_classical = classical;
    for (std::size_t k = 0; k < solution.kept.size(); ++k) {
        const std::size_t j = solution.kept[k];
        const double sensitivity = conditioning.sensitivities[k];
        made.uncertainties[j] =
            uncertainty_of(model.weights[j].high, sensitivity, sums, j, unit, made.inference);
        // Under the top row are the deviations from the mean.
        const double length =
            design.has_intercept ? length_of(rows.column(j) + 1, j) : solution.lengths[j];
        made.uncertainties[j].inflation = j == 0 ? NAN : std::pow(sensitivity * length, 2);
    }
    return made;
}

} // namespace regress::fit
