/// @file
/// Robust errors, tests and cautions for least squares, from the one pass that scores it.
#pragma once

#include "fit.hpp"
#include "solver/jackknife.hpp"
#include "solver/scoring.hpp"

#include <regress/learning/distributions.hpp>

#include <valarray>

namespace regress::fit {

/// Sums over the rows, where h is a row's leverage, r its residual, and a its pull on a weight.
/// The residuals are in units of about σ, so that no power overflows.
struct RowSums : ScoreSums {
    using PerWeight = Jackknife::PerWeight; ///< As wide as Leverages::width().

    Jackknife hc3;                    ///< Its variances are a² r² / (1 - h)².
    PerWeight shares = hc3.variances; ///< a² / (1 - h): what even noise would make those.
    PerWeight squares = shares;       ///< The squares of those.
    PerWeight spreads = shares; ///< The same over 1 - h, as neighbouring residuals are tied.

    // The excess is a row's r² less what even noise would give it. These fit it to the features,
    // and to the leverage, which finds noise that grows towards both ends.
    PerWeight by_z = shares; ///< Excess · z, whose squared length the features explain.
    double by_leverage = 0;  ///< Excess · h.
    Moments excesses{};      ///< The excess.
    Moments leverages{};     ///< h.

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
                hc3.variances[first + j] += tile[0][j];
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
        const Aligned<Real> x = matrices.x_of(batch);
        const Aligned<double> z = matrices.z_of(x);
        const Aligned<double> pulls = matrices.pulls_of(x, z);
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
                hc3.unseen += std::pow(PerWeight(&pulls[i * width], width), 2.0);
                hc3.lost.emplace_back(&z[i * width], &z[i * width] + width);
            }
        }
        if (hc3.covariance.size() > 0) {
            Aligned<double> moves(z.size());
            for (std::size_t i = 0; i < batch.size(); ++i) {
                add_multiple(&moves[i * width], std::sqrt(squared_residuals[i]) * boosts[i],
                             &z[i * width], width);
            }
            add_outer_products(&hc3.covariance[0], moves, width);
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
        hc3 += other.hc3;
        for (const auto part :
             {&RowSums::shares, &RowSums::squares, &RowSums::spreads, &RowSums::by_z}) {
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
    /// the variance must also deviate from its mean by a quarter.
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
inline Inference inference_of(const DesignMatrix& design, const Dataset& data,
                              const RowSums& sums, std::size_t rank, bool is_exact,
                              const Clusters& clusters) {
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
    if (features > 0 && clusters.are_rows()) {
        made.f_test.f =
            std::max(r2, 0.0) * sums.variation(design) / features / (made.noise * made.noise);
        made.f_test.p_value = f_p_value(made.f_test.f, features, spare);
    }
    made.has_uneven_noise = features > 0 && sums.has_uneven_noise(features);
    for (const auto& [distance, row] : sums.influential) {
        made.influential.push_back({data.line_of(row), distance});
    }
    for (const std::size_t row : sums.lone_rows) {
        made.lone_lines.push_back(data.line_of(row));
    }
    return made;
}

/// The standard error that allows for the clusters, from those that come of leaving out each row
/// and each cluster.
inline double error_for(const Clusters& clusters, double by_row, double by_cluster) {
    if (clusters.dependence != Dependence::runs) {
        return clusters.are_rows() ? by_row : by_cluster;
    }
    // A level may lie within one run. All that is left then is how a mean of such a series varies.
    const double rho = clusters.autocorrelation;
    const auto runs = static_cast<double>(clusters.count);
    return std::isnan(by_cluster) ? by_row * std::sqrt((1 + rho) / (1 - rho))
                                  : std::max(by_row, by_cluster * std::sqrt((runs - 1) / runs));
}

/// How far weight j may be from the truth. `unit` is that of the residuals in the sums.
///
/// HC3's degrees of freedom are Satterthwaite's, but with the ties between residuals taken from
/// each row's own leverage: the exact sum has a term for every pair of rows. For the mean of a
/// group of m rows, both give m - 1.
inline Uncertainty uncertainty_of(double weight, double sensitivity, const RowSums& sums,
                                  const Clusters& clusters, const Jackknife& by_cluster,
                                  std::size_t j, double unit, const Inference& inference) {
    Uncertainty made;
    if (inference.spare_rows == 0) {
        return made;
    }
    const auto spare = static_cast<double>(inference.spare_rows);
    const double squared_total = sums.shares[j] * sums.shares[j];
    const bool rests_on_a_lone_row = sums.hc3.unseen[j] > 1e-10;
    made.standard_error = inference.noise * sensitivity;
    made.effective_rows = rests_on_a_lone_row ? 1 : squared_total / sums.squares[j];
    // A few rows that happen to agree exactly do not show that there is no noise.
    const bool hides_noise = rests_on_a_lone_row || (sums.hc3.variances[j] < 1e-16 &&
                                                     made.effective_rows < handful_of_rows);
    if (!hides_noise) {
        made.robust_error = unit * std::sqrt(sums.hc3.variances[j]) * sensitivity;
        made.error = error_for(clusters, made.robust_error,
                               unit * by_cluster.error_of_weight(j) * sensitivity);
    }
    if (inference.is_classical) {
        made.error = made.standard_error;
        made.degrees_of_freedom = spare;
    } else if (!std::isnan(made.error)) {
        const double wanted = clusters.dependence == Dependence::groups
                                  ? 1 / by_cluster.squares[j] - 1
                                  : squared_total / sums.spreads[j];
        made.degrees_of_freedom =
            std::clamp(wanted, 1.0, std::min(spare, static_cast<double>(clusters.count - 1)));
    }
    const double reach = t_critical(made.degrees_of_freedom) * made.error;
    made.low = weight - reach;
    made.high = weight + reach;
    made.p_value =
        inference.is_exact ? NAN : t_p_value(weight / made.error, made.degrees_of_freedom);
    return made;
}

/// Works out Model::support.
template <class Real>
struct SupportFinder {
    Leverages<Real> leverages; ///< Of the fit.
    Clusters clusters;         ///< Of its rows.
    Jackknife by_row;          ///< With no covariance, there are no intervals.
    Jackknife by_cluster;      ///< Unless those are the rows.
    double unit;               ///< Of the residuals in those.
    double fewest;             ///< The least degrees of freedom that any weight has.

    /// That of each row in a row group.
    std::vector<Support> operator()(const Dataset& data, std::size_t group) const {
        const std::size_t width = leverages.width();
        std::map<double, double> critical; // By the degrees of freedom, since each takes long.
        std::vector<Support> all;
        for (Batches<Real> batch(data, {group, group + 1}); batch.next();) {
            const Aligned<double> rows = leverages.z_of(leverages.x_of(batch));
            for (const double* z = rows.data(); z < rows.data() + rows.size(); z += width) {
                const double h = dot(z, z, width);
                all.push_back({h});
                if (by_row.covariance.size() == 0 || std::isnan(h)) {
                    continue;
                }
                // The mean of m rows has the leverage 1 / m, and m - 1 degrees of freedom.
                const double own = std::floor(std::min(1 / h + 1e-6, 1000.0)) - 1;
                const double freedom = clusters.are_rows() ? std::max(own, fewest) : fewest;
                double& t = critical[freedom];
                t = t > 0 ? t : t_critical(freedom);
                all.back().confidence =
                    t * unit *
                    error_for(clusters, by_row.error_of_prediction(z, h),
                              clusters.are_rows() ? 0 : by_cluster.error_of_prediction(z, h));
            }
        }
        return all;
    }
};

/// What the pass over the training rows finds.
struct Assessment {
    ScoreSums sums;                         ///< As score() gives them.
    std::vector<Uncertainty> uncertainties; ///< For each feature but the target.
    Inference inference{};                  ///< The rest.
};

/// Assesses a least-squares `model`, and gives it its support. It was refined from the `solution`
/// of the triangle `rows`.
template <class Real>
Assessment assess(Model& model, const Validation& validation, const Dataset& data,
                  const Triangle<Real>& rows, const Solution<Real>& solution,
                  const Conditioning& conditioning, const Settings& settings) {
    const Workers& workers = settings.resources.workers;
    const Clusters& clusters = validation.assignment.clusters();
    const DesignMatrix& design = model.design;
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
    Jackknife nothing{RowSums::PerWeight(leverages.width())};
    if (!settings.classical &&
        (settings.interval == IntervalKind::confidence ||
         (settings.interval == IntervalKind::prediction && !clusters.are_rows()))) {
        nothing.covariance.resize(leverages.width() * leverages.width());
    }
    const RowSums zero{ScoreSums(), nothing};
    // Real is the least that the leverages need.
    const RowSums sums = model.cancels
                             ? score<DoubleDouble>(model, validation, data, workers, zero, add)
                             : score<Real>(model, validation, data, workers, zero, add);
    const Jackknife by_cluster =
        clusters.are_rows()
            ? nothing
            : leave_out(clusters, design, data,
                        std::vector<Real>(model.weights.begin(), model.weights.end()),
                        leverages, nothing, unit, rounding + 1e-10, workers);

    const bool is_exact =
        std::sqrt(sums.misses.squares) <= 10 * precision<double> * solution.lengths.back();
    Assessment made{sums, std::vector<Uncertainty>(design.target()),
                    inference_of(design, data, sums, solution.kept.size(), is_exact, clusters)};
    made.inference.is_classical = settings.classical;
    double fewest = NAN;
    for (std::size_t k = 0; k < solution.kept.size(); ++k) {
        const std::size_t j = solution.kept[k];
        const double sensitivity = conditioning.sensitivities[k];
        made.uncertainties[j] = uncertainty_of(model.weights[j].high, sensitivity, sums,
                                               clusters, by_cluster, j, unit, made.inference);
        fewest = std::fmin(fewest, made.uncertainties[j].degrees_of_freedom);
        // Under the top row are the deviations from the mean.
        const double length = design.has_intercept
                                  ? length_of(rows.column(j) + 1, rows.depth(j) - 1)
                                  : solution.lengths[j];
        made.uncertainties[j].inflation = j == 0 ? NAN : std::pow(sensitivity * length, 2);
    }
    model.support = SupportFinder<Real>{std::move(leverages), clusters, sums.hc3,
                                        by_cluster,           unit,     std::fmax(fewest, 1)};
    return made;
}

} // namespace regress::fit
