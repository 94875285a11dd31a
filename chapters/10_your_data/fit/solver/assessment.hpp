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
    /// Their distances and rows.
    std::set<std::pair<double, std::size_t>, std::greater<>> influential{};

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
    void add(std::size_t first_row, const Aligned<double>& z, const Aligned<double>& pulls,
             const PerRow<double>& squared_residuals, double rank, double rounding) {
        const std::size_t width = shares.size();
        const std::size_t rows = z.size() / width;
        PerRow<double> boosts{};
        PerRow<double> excess{};
        for (std::size_t i = 0; i < rows; ++i) {
            const double h = dot(&z[i * width], &z[i * width], width);
            boosts[i] = 1 - h < rounding ? 0 : 1 / (1 - h);
            excess[i] = squared_residuals[i] - (1 - h);
            by_leverage += excess[i] * h;
            excesses.add(excess[i]);
            leverages.add(h);
            largest_leverage = std::max(largest_leverage, h);
            const double moved = squared_residuals[i] * boosts[i] * boosts[i] * h;
            if (moved > influential_distance * rank) {
                influential.emplace(moved / rank, first_row + i);
            }
            if (boosts[i] == 0) {
                lone_rows.push_back(first_row + i);
                hc3.lose(&z[i * width], &pulls[i * width]);
            }
        }
        if (hc3.covariance.size() > 0) {
            Aligned<double> moves(z.size());
            for (std::size_t i = 0; i < rows; ++i) {
                add_multiple(&moves[i * width], std::sqrt(squared_residuals[i]) * boosts[i],
                             &z[i * width], width);
            }
            hc3.add_moves(moves);
        }
        add_pulls({pulls.data(), width}, boosts, squared_residuals, rows);
        for (std::size_t j = 0; j < width; j += tile_width) {
            add_product<double>({&by_z[j], 0}, {excess.data(), 0}, {&z[j], width}, 1, rows);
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
        return shows(dot(&by_z[0], &by_z[0], by_z.size()), features) ||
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
        if (made.influential.size() < most_named) {
            made.influential.push_back({data.line_of(row), distance});
        }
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

/// Works out how far a weight may be from the truth. `unit` is that of the residuals in the sums.
///
/// HC3's degrees of freedom are Satterthwaite's, but with the ties between residuals taken from
/// each row's own leverage: the exact sum has a term for every pair of rows. For the mean of a
/// group of m rows, both give m - 1.
inline void set_uncertainty(Coefficient& made, double sensitivity, const RowSums& sums,
                            const Clusters& clusters, const Jackknife& by_cluster, double unit,
                            const Inference& inference) {
    const std::size_t j = made.feature;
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
    made.low = made.value - reach;
    made.high = made.value + reach;
    made.p_value =
        inference.is_exact ? NAN : t_p_value(made.value / made.error, made.degrees_of_freedom);
}

/// Works out Model::support. The errors are over `unit`, and `by_row` has no covariance unless
/// intervals are wanted. `fewest` is the least degrees of freedom that any weight has.
template <class Real>
auto support_of(Leverages<Real> of_fit, const Clusters& clusters, const Jackknife& by_row,
                const Jackknife& by_cluster, double unit, double fewest) {
    return [=, leverages = std::move(of_fit)](const DesignMatrix& design, const Dataset& data,
                                              std::size_t group) {
        const std::size_t width = leverages.width();
        std::map<double, double> critical; // By the degrees of freedom, since each takes long.
        std::vector<Support> all;
        for (Batches<Real> batch(data, {group, group + 1}); batch.next();) {
            const Aligned<double> rows = leverages.z_of(leverages.x_of(batch, design));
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
    };
}

/// Scores a least-squares `result`, and gives it its inference, its coefficients' uncertainties and
/// its model's support. Its weights were refined from the `solution`.
template <class Real>
ScoreSums assess(Result& result, const Problem& problem, const Solution<Real>& solution,
                 const Conditioning& conditioning, const Settings& settings) {
    const Clusters& clusters = result.clusters();
    Model& model = result.model;
    Leverages<Real> leverages(model.design, solution, conditioning.sensitivities);
    const auto rank = static_cast<double>(solution.kept.size());
    const double spare = static_cast<double>(clusters.rows) - rank;
    const double unit =
        solution.residual > 0 && spare > 0 ? solution.residual / std::sqrt(spare) : 1;
    const double rounding = 1e-12 + 100 * precision<Real> * conditioning.condition;
    const auto add = [&](RowSums& sums, auto& batch, PerRow<double> residuals) {
        for (double& r : residuals) {
            r = (r / unit) * (r / unit);
        }
        const Aligned<Real> x = leverages.x_of(batch, model.design);
        const Aligned<double> z = leverages.z_of(x);
        sums.add(batch.first_row(), z, leverages.pulls_of(x, z), residuals, rank, rounding);
    };
    Jackknife nothing{RowSums::PerWeight(leverages.width())};
    if (!settings.classical &&
        (settings.interval == IntervalKind::confidence ||
         (settings.interval == IntervalKind::prediction && !clusters.are_rows()))) {
        nothing.covariance.resize(leverages.width() * leverages.width());
    }
    const RowSums zero{ScoreSums(), nothing};
    // Real is the least that the leverages need.
    const RowSums sums =
        model.cancels
            ? score<DoubleDouble>(problem, model.weights, result.validation, zero, add)
            : score<Real>(problem, model.weights, result.validation, zero, add);
    const Jackknife by_cluster = clusters.are_rows()
                                     ? nothing
                                     : leave_out(problem, clusters, model.weights, leverages,
                                                 nothing, unit, rounding + 1e-10);

    const bool is_exact =
        std::sqrt(sums.misses.squares) <= 10 * precision<double> * solution.lengths.back();
    result.inference = inference_of(model.design, problem.data, sums, solution.kept.size(),
                                    is_exact, clusters);
    result.inference.is_classical = settings.classical;
    double fewest = NAN;
    for (Coefficient& each : result.coefficients) {
        const std::size_t j = each.feature;
        const double sensitivity = conditioning.sensitivities[j];
        const double length =
            (model.design.has_intercept ? solution.deviations : solution.lengths)[j];
        each.inflation = j == 0 ? NAN : std::pow(sensitivity * length, 2);
        if (spare > 0) {
            set_uncertainty(each, sensitivity, sums, clusters, by_cluster, unit,
                            result.inference);
        }
        fewest = std::fmin(fewest, each.degrees_of_freedom);
    }
    model.support = support_of(std::move(leverages), clusters, sums.hc3, by_cluster, unit,
                               std::fmax(fewest, 1));
    return static_cast<const ScoreSums&>(sums);
}

} // namespace regress::fit
