/// @file
/// How far the weights move when each cluster is left out in turn. For single rows, that is HC3.
///
/// Nothing is fitted again. If a cluster has the residuals r, and the z of leverage.hpp are the rows
/// of Z, then its residuals in the fit without it are the u that solve (I - Z Zᵀ) u = r. Leaving it
/// out moves the weights as far as lowering its targets by u would.
#pragma once

#include "solver/clusters.hpp"
#include "solver/folds.hpp"
#include "solver/leverage.hpp"

#include <valarray>

namespace regress::fit {

/// Adds the square of each of the `terms` to its sum.
inline void add_squares(std::valarray<double>& sums, const double* terms) {
    for (std::size_t j = 0; j < sums.size(); ++j) {
        sums[j] += terms[j] * terms[j];
    }
}

/// What leaving out some clusters has shown. The moves are in the units of Leverages::pulls_of().
struct Jackknife {
    using PerWeight = std::valarray<double>; ///< As wide as Leverages::width().

    PerWeight variances;           ///< The squares of each weight's moves.
    PerWeight unseen = variances;  ///< The share of its pulls that no other rows replace.
    PerWeight squares = variances; ///< The squares of each cluster's share of its pulls.
    /// For predictions' intervals: the outer products of the moves in z. Otherwise it is empty.
    std::valarray<double> covariance{};
    std::vector<double> lost{}; ///< The directions in z that one cluster alone decides.

    /// A share above this is more than rounding.
    static constexpr double least_unseen = 1e-6;

    /// Takes in those of other clusters.
    void operator+=(const Jackknife& other) {
        variances += other.variances;
        unseen += other.unseen;
        squares += other.squares;
        covariance += other.covariance;
        lost.insert(lost.end(), other.lost.begin(), other.lost.end());
    }

    /// The standard error of weight j, or NaN if some cluster cannot be done without.
    [[nodiscard]] double error_of_weight(std::size_t j) const {
        return unseen[j] > least_unseen ? NAN : std::sqrt(variances[j]);
    }

    /// The same for the prediction of a row with this z and leverage.
    [[nodiscard]] double error_of_prediction(const double* z, double leverage) const {
        const std::size_t width = variances.size();
        double variance = 0;
        for (std::size_t j = 0; j < width; ++j) {
            variance += z[j] * dot(&covariance[j * width], z, width);
        }
        for (std::size_t k = 0; k < lost.size(); k += width) {
            if (std::pow(dot(&lost[k], z, width), 2) > least_unseen * leverage) {
                return NAN;
            }
        }
        return std::sqrt(std::abs(variance));
    }

    /// Adds each of these rows times its own transpose to #covariance.
    void add_moves(const Aligned<double>& rows) {
        const std::size_t width = variances.size();
        const std::size_t count = rows.size() / width;
        Aligned<double> columns(rows.size());
        transpose<double>({rows.data(), width}, count, width, columns.data());
        for (std::size_t j = 0; j < width; j += tile_width) {
            add_product<double>({&covariance[j], width}, {columns.data(), count},
                                {&rows[j], width}, width, count);
        }
    }

    /// Notes a direction that one cluster alone decides.
    void lose(const double* z, const double* pulls) {
        add_squares(unseen, pulls);
        lost.insert(lost.end(), z, z + variances.size());
    }

    /// Leaves out a cluster, given as rows of z, pulls and residuals. Below `rounding`, an
    /// eigenvalue of I - Z Zᵀ counts as 0.
    void add(const Aligned<double>& z, const Aligned<double>& pulls, std::vector<double> u,
             double rounding) {
        const std::size_t width = variances.size();
        const auto sum_of = [&](const Aligned<double>& rows, const std::vector<double>& times) {
            Aligned<double> sum(width);
            for (std::size_t i = 0; i < times.size(); ++i) {
                add_multiple(sum.data(), times[i], &rows[i * width], width);
            }
            return sum;
        };
        Triangle<double> cholesky(u.size());
        PerWeight shares(width);
        for (std::size_t i = 0; i < u.size(); ++i) {
            add_squares(shares, &pulls[i * width]);
            double* const column = cholesky.column(i);
            for (std::size_t k = 0; k <= i; ++k) {
                column[k] = (k == i ? 1 : 0) - dot(&z[i * width], &z[k * width], width);
            }
            cholesky.solve_transposed(column, i);
            const double pivot = column[i] - dot(column, column, i);
            // A pivot of 0 shows a combination of these rows that the fit always passes through.
            std::vector<double> null(column, column + i);
            cholesky.solve(null.data(), pivot < 1e-3 ? i : 0);
            null.push_back(-1);
            const double length = length_of(null.data(), i + 1);
            const bool is_lost = pivot < rounding * length * length;
            column[i] = is_lost ? HUGE_VAL : std::sqrt(pivot); // So that its u becomes 0.
            if (is_lost) {
                for (double& each : null) {
                    each /= length;
                }
                lose(sum_of(z, null).data(), sum_of(pulls, null).data());
            }
        }
        cholesky.solve_transposed(u.data(), u.size());
        cholesky.solve(u.data(), u.size());
        add_squares(variances, sum_of(pulls, u).data());
        add_squares(squares, &shares[0]);
        if (covariance.size() > 0) {
            add_moves(sum_of(z, u));
        }
    }
};

/// Leaves out each cluster in turn, and adds what that shows to `zero`. The residuals are those of
/// these `weights`, over `unit`.
template <class Real>
Jackknife leave_out(const Problem& problem, const Clusters& clusters,
                    const std::vector<DoubleDouble>& weights, const Leverages<Real>& leverages,
                    const Jackknife& zero, double unit, double rounding) {
    const Grouping grouping(problem.design);
    const std::size_t width = leverages.width();
    std::vector<std::size_t> sizes(clusters.count);
    for (std::size_t row = 0; row < clusters.rows; ++row) {
        ++sizes[clusters.of(row)];
    }
    // A cluster's rows wait until its last has come. Many are reduced to few that stand in for them.
    struct Waiting {
        std::size_t seen = 0;
        std::vector<Real> rows;
        std::vector<std::size_t> levels;
        std::unique_ptr<IncrementalQr<Real>> reduced;
    };
    const auto finish = [&](const Waiting& cluster, Jackknife& sums) {
        Aligned<Real> x;
        std::vector<double> residuals;
        const auto spread = [&](const Real* row, std::size_t level, Real scale) {
            x.resize(x.size() + width);
            residuals.push_back(
                rounded(grouping.spread(row, level, scale, &x[x.size() - width])));
        };
        for (std::size_t i = 0; i < cluster.levels.size(); ++i) {
            spread(&cluster.rows[i * grouping.others], cluster.levels[i], 1);
        }
        if (cluster.reduced) {
            cluster.reduced->for_each_stand_in(spread);
        }
        const Aligned<double> z = leverages.z_of(x);
        sums.add(z, leverages.pulls_of(x, z), std::move(residuals), rounding);
    };
    // Each job takes a share of the clusters, so that only those wait if they are mixed.
    const std::size_t jobs = std::min<std::size_t>(clusters.count, 16);
    const auto job = [&](std::size_t index, Jackknife& sums) {
        const std::size_t first = index * clusters.count / jobs;
        std::vector<Waiting> waiting((index + 1) * clusters.count / jobs - first);
        const auto is_own = [&](std::size_t row) {
            return clusters.of(row) - first < waiting.size();
        };
        const auto take = [&](std::size_t number, Real* row, std::size_t level) {
            Waiting& cluster = waiting[number - first];
            if (sizes[number] > grouping.others && !cluster.reduced) {
                cluster.reduced = std::make_unique<IncrementalQr<Real>>(
                    grouping, std::min(sizes[number], batch_rows));
            }
            if (cluster.reduced) {
                cluster.reduced->add(row, level);
            } else {
                cluster.rows.insert(cluster.rows.end(), row, row + grouping.others);
                cluster.levels.push_back(level);
            }
            if (++cluster.seen == sizes[number]) {
                finish(std::exchange(cluster, {}), sums);
            }
        };
        for (std::size_t k = 0; k < problem.data.row_groups.size(); ++k) {
            const RowGroup& group = problem.data.row_groups[k];
            bool has_own = false;
            for (std::size_t i = 0; i < group.rows && !has_own; ++i) {
                has_own = is_own(group.first_row + i);
            }
            for (Batches<Real> batch(problem.data, {k, k + 1}); has_own && batch.next();) {
                const PerRow<Real> residuals = batch.residuals(problem.design, weights);
                for_each_pooled(batch, problem.design, grouping,
                                [&](std::size_t i, Real* row, std::size_t level) {
                                    if (is_own(batch.first_row() + i)) {
                                        row[grouping.others - 1] = residuals[i] / unit;
                                        take(clusters.of(batch.first_row() + i), row, level);
                                    }
                                });
            }
        }
    };
    return problem.sum_of_jobs<Jackknife>("leaving out", jobs, zero, job);
}

} // namespace regress::fit
