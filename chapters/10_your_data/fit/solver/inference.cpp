#include "solver/inference.hpp"

#include "solver/leverage.hpp"
#include "solver/scoring.hpp"

#include <regress/learning/distributions.hpp>

#include <memory>

namespace regress::fit {

namespace {

// For each weight, sums over the rows, where a is a row's pull, h its leverage and r its residual.
struct PullSums {
    std::vector<double> variances; // a² r² / (1 - h)², which is HC3.
    std::vector<double> shares;    // a² / (1 - h): what even noise would make that on average.
    std::vector<double> squares;   // The squares of those.
    std::vector<double> spreads; // The same over 1 - h, since neighbouring residuals are tied.
    std::vector<double> unseen;  // a², for the rows of leverage 1, which the others leave out.

    explicit PullSums(std::size_t width)
        : variances(width), shares(width), squares(width), spreads(width), unseen(width) {}

    void merge(const PullSums& other) {
        for (const auto part : {&PullSums::variances, &PullSums::shares, &PullSums::squares,
                                &PullSums::spreads, &PullSums::unseen}) {
            add_multiple((this->*part).data(), 1.0, (other.*part).data(), variances.size());
        }
    }
};

// `boosts` are each row's 1 / (1 - h), or 0 to leave it out.
REGRESS_HOT void add_pulls(PullSums& sums, Block<const double> pulls, const double* boosts,
                           const double* squared_residuals, std::size_t rows) {
    for (std::size_t first = 0; first < pulls.stride; first += tile_width) {
        double tile[4][tile_width] = {};
        for (std::size_t i = 0; i < rows; ++i) {
            const double* const pull = pulls[i] + first;
#pragma omp simd
            for (std::size_t j = 0; j < tile_width; ++j) {
                const double share = pull[j] * pull[j] * boosts[i];
                tile[0][j] += share * (squared_residuals[i] * boosts[i]);
                tile[1][j] += share;
                tile[2][j] += share * share;
                tile[3][j] += share * share * boosts[i];
            }
        }
        for (std::size_t j = 0; j < tile_width; ++j) {
            sums.variances[first + j] += tile[0][j];
            sums.shares[first + j] += tile[1][j];
            sums.squares[first + j] += tile[2][j];
            sums.spreads[first + j] += tile[3][j];
        }
    }
}

// What it takes to fit the excess, a row's r² less what even noise would give it, to the features
// and to the leverage. The second finds noise that grows towards both ends.
struct NoiseSums {
    std::vector<double>
        by_z; // Σ excess · z, whose squared length is what the features explain.
    double by_leverage = 0; // Σ excess · h.
    double leverage_squares = 0;
    double excess_squares = 0;

    void merge(const NoiseSums& other) {
        add_multiple(by_z.data(), 1.0, other.by_z.data(), by_z.size());
        by_leverage += other.by_leverage;
        leverage_squares += other.leverage_squares;
        excess_squares += other.excess_squares;
    }

    // After Breusch, Pagan and Koenker. In a long table the least unevenness is significant, so
    // the variance must also stray from its mean by a quarter.
    [[nodiscard]] bool is_uneven(double rows, double rank, double features) const {
        const auto shows = [&](double explained, double added) {
            const double spare = rows - added - 1;
            const double f =
                explained / added / (std::max(excess_squares - explained, 0.0) / spare);
            return explained > rows / 16 && f_p_value(f, added, spare) < 0.01;
        };
        const double variation = leverage_squares - rank * rank / rows;
        return shows(dot(by_z.data(), by_z.data(), by_z.size()), features) ||
               (variation > 1e-6 * leverage_squares &&
                shows(by_leverage * by_leverage / variation, 1));
    }
};

// All the sums. Residuals are in units of `unit`, which is about σ, so that no power overflows.
template <class Real>
struct RowSums {
    Leverages<Real> leverages;
    double unit;
    double rank;
    double rounding; // Of a leverage.
    PullSums pulls;
    NoiseSums noise;
    double largest_leverage = 0;
    std::vector<std::size_t> lone_rows{};
    std::vector<std::pair<double, std::size_t>> influential{}; // Cook's distance, and the row.

    template <class Cell>
    void add(Batches<Cell>& batch, const double* residuals) {
        const double* const h = leverages.of(batch);
        const Block<const double> pull = leverages.pulls(batch);
        double boosts[batch_rows];
        double squares[batch_rows];
        double excesses[batch_rows];
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const bool is_lone = 1 - h[i] < rounding;
            boosts[i] = is_lone ? 0 : 1 / (1 - h[i]);
            squares[i] = (residuals[i] / unit) * (residuals[i] / unit);
            excesses[i] = squares[i] - (1 - h[i]);
            noise.by_leverage += excesses[i] * h[i];
            noise.leverage_squares += h[i] * h[i];
            noise.excess_squares += excesses[i] * excesses[i];
            largest_leverage = std::max(largest_leverage, h[i]);
            const double moved = squares[i] * boosts[i] * boosts[i] * h[i];
            if (moved > influential_distance * rank) {
                influential.emplace_back(moved / rank, batch.first_row() + i);
            }
            if (is_lone) {
                lone_rows.push_back(batch.first_row() + i); // There are no more than features.
                for (std::size_t j = 0; j < pull.stride; ++j) {
                    pulls.unseen[j] += pull[i][j] * pull[i][j];
                }
            }
        }
        add_pulls(pulls, pull, boosts, squares, batch.size());
        leverages.add_z(excesses, noise.by_z.data());
    }

    void merge(const RowSums& other) {
        pulls.merge(other.pulls);
        noise.merge(other.noise);
        largest_leverage = std::max(largest_leverage, other.largest_leverage);
        lone_rows.insert(lone_rows.end(), other.lone_rows.begin(), other.lone_rows.end());
        influential.insert(influential.end(), other.influential.begin(),
                           other.influential.end());
        std::sort(influential.rbegin(), influential.rend());
        influential.resize(std::min(influential.size(), most_named));
    }
};

template <class Real>
Inference inference_of(const Design& design, const Dataset& data, const Scores& scores,
                       const RowSums<Real>& sums, bool is_exact) {
    const auto rows = static_cast<double>(scores.rows_used);
    const double spare = rows - sums.rank;
    const double features = sums.rank - (design.has_intercept ? 1 : 0);
    Inference made;
    made.spare_rows = static_cast<std::size_t>(spare);
    made.f_test.features = static_cast<std::size_t>(features);
    made.largest_leverage = sums.largest_leverage;
    made.is_exact = is_exact;
    if (spare == 0) {
        return made;
    }
    made.noise = scores.rmse * std::sqrt(rows / spare);
    made.adjusted_r2 = 1 - (1 - scores.r2) * (spare + features) / spare;
    if (is_exact) {
        return made;
    }
    if (features > 0) {
        made.f_test.f =
            std::max(scores.r2, 0.0) * scores.variation / features / (made.noise * made.noise);
        made.f_test.p_value = f_p_value(made.f_test.f, features, spare);
        made.has_uneven_noise = sums.noise.is_uneven(rows, sums.rank, features);
    }
    for (const auto& [distance, row] : sums.influential) {
        made.influential.push_back({data.line_of(row), distance});
    }
    made.lone_rows = sums.lone_rows.size();
    for (std::size_t i = 0; i < std::min(made.lone_rows, most_named); ++i) {
        made.lone_lines.push_back(data.line_of(sums.lone_rows[i]));
    }
    return made;
}

// The robust degrees of freedom are Satterthwaite's, as Bell and McCaffrey use them, but with the
// ties between residuals taken from each row's own leverage: the exact sum has a term for every
// pair of rows. For the mean of a group of m rows, both give m - 1.
Uncertainty uncertainty_of(double weight, double sensitivity, const PullSums& sums,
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

} // namespace

template <class Real>
Assessment assess(const Model& model, const Dataset& data, const Triangle<Real>& rows,
                  const Solution<Real>& solution, const Conditioning& conditioning,
                  bool classical, const Workers& workers, Validation& validation) {
    const Design& design = model.design;
    const auto inverses =
        std::make_shared<const Inverses<Real>>(design, solution, conditioning.sensitivities);
    const auto rank = static_cast<double>(solution.kept.size());
    const double spare = static_cast<double>(data.tally.rows) - rank;
    const double unit =
        solution.residual > 0 && spare > 0 ? solution.residual / std::sqrt(spare) : 1;
    RowSums<Real> sums{{design, *inverses},
                       unit,
                       rank,
                       1e-12 + 100 * precision<Real> * conditioning.condition,
                       PullSums(inverses->width),
                       {std::vector<double>(inverses->width)}};
    // Real is the least that the leverages need.
    Assessment made{model.cancels ? score<DoubleDouble>(model, data, workers, sums, &validation)
                                  : score<Real>(model, data, workers, sums, &validation),
                    std::vector<Uncertainty>(design.target())};

    const double residual = made.scores.rmse * std::sqrt(spare + rank);
    const bool is_exact = residual <= 10 * precision<double> * solution.lengths.back();
    made.inference = inference_of(design, data, made.scores, sums, is_exact);
    made.inference.is_classical = classical;
    made.inference.leverages = [inverses](const Design& same, const Dataset& table,
                                          Partition partition) {
        std::vector<double> all;
        Leverages<Real> leverages(same, *inverses);
        for (Batches<Real> batch(same, table, partition); batch.next();) {
            const double* const h = leverages.of(batch);
            all.insert(all.end(), h, h + batch.size());
        }
        return all;
    };
    for (std::size_t k = 0; k < solution.kept.size(); ++k) {
        const std::size_t j = solution.kept[k];
        const double sensitivity = conditioning.sensitivities[k];
        made.uncertainties[j] = uncertainty_of(model.weights[j].high, sensitivity, sums.pulls,
                                               j, unit, made.inference);
        // Under the top row are the deviations from the mean.
        const double length =
            design.has_intercept ? length_of(rows.column(j) + 1, j) : solution.lengths[j];
        made.uncertainties[j].inflation = j == 0 ? NAN : std::pow(sensitivity * length, 2);
    }
    return made;
}

template Assessment assess(const Model&, const Dataset&, const Triangle<double>&,
                           const Solution<double>&, const Conditioning&, bool, const Workers&,
                           Validation&);
template Assessment assess(const Model&, const Dataset&, const Triangle<DoubleDouble>&,
                           const Solution<DoubleDouble>&, const Conditioning&, bool,
                           const Workers&, Validation&);

} // namespace regress::fit
