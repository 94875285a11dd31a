/// @file
/// Cross-validation on the folds' triangles. Only its error bar needs the rows: held_out.hpp.
#pragma once

#include "solver/solution.hpp"
#include "solver/svd.hpp"

#include <regress/learning/uncertainty.hpp>
#include <regress/support/workers.hpp>

#include <algorithm>
#include <cstdint>
#include <set>

namespace regress::fit {

/// How many values of λ are tried.
inline constexpr std::size_t lambda_count = 50;

/// The rows, fold by fold.
template <class Real>
struct Folds {
    std::vector<Triangle<Real>> held_out; ///< Each fold's own rows.
    std::vector<Triangle<Real>> training; ///< For each, all the other rows.
    std::size_t rows = 0;                 ///< How many there are in all.
    std::uint64_t seed = 0;               ///< What dealt them.
};

/// How well each row is predicted by a fit to the other folds.
struct Validation {
    std::size_t folds = 0; ///< How many there were.
    double rmse = 0;       ///< Over all the rows.
    /// The features of the whole fit that some fold had to do without, in rising order.
    std::vector<std::size_t> undetermined;
    std::uint64_t seed = 0; ///< What dealt the rows.
    std::vector<DoubleDouble>
        weights;          ///< For each feature, its weight with each fold held out.
    Interval error_bar{}; ///< About #rmse. The pass that scores the fit fills it in.
};

/// The cross-validated error of one λ.
struct LambdaScore {
    double lambda; ///< The penalty.
    double rmse;   ///< Over all the rows.
};

// Ridge for any λ. If the standardised features are Z = U S Vᵀ, their weights are
// V diag(s / (s² + λ)) Uᵀy. Centring them is leaving out the triangle's top row.
template <class Real>
class RidgePath {
public:
    RidgePath(const Design& design, const Triangle<Real>& rows)
        : design_(design), rows_(rows), scales_(design.target()) {
        const std::size_t top = design.has_intercept ? 1 : 0;
        const std::size_t size = design.target() - top;
        std::vector<double> z(size * size);
        for (const std::size_t j : design.listed) {
            scales_[j] = j == 0 ? 0 : rounded(scale_of(design, rows, j));
            for (std::size_t i = top; scales_[j] > 0 && i <= j; ++i) {
                z[(j - top) * size + i - top] = rounded(rows.column(j)[i]) / scales_[j];
            }
        }
        svd_ = svd_of(z, size);
        std::vector<double> y(size);
        for (std::size_t i = 0; i < size; ++i) {
            y[i] = rounded(rows.column(design.target())[top + i]);
        }
        for (std::size_t k = 0; k < size; ++k) {
            rotated_target_.push_back(dot(&svd_.u[k * size], y.data(), size));
        }
    }

    // In the features' own units.
    [[nodiscard]] std::vector<Real> weights(double lambda) const {
        const std::size_t size = svd_.values.size();
        const std::size_t top = design_.target() - size;
        std::vector<double> shrunk = rotated_target_;
        for (std::size_t k = 0; k < size; ++k) {
            shrunk[k] *= svd_.values[k] / (svd_.values[k] * svd_.values[k] + lambda);
        }
        std::vector<Real> all(design_.target());
        Real unexplained = *rows_.column(design_.target());
        for (std::size_t j = 1; j < all.size(); ++j) {
            if (scales_[j] > 0) {
                all[j] =
                    dot(&svd_.v_transposed[(j - top) * size], shrunk.data(), size) / scales_[j];
                unexplained = unexplained - all[j] * *rows_.column(j);
            }
        }
        all[0] = design_.has_intercept ? unexplained / *rows_.column(0) : 0;
        return all;
    }

private:
    const Design& design_;
    const Triangle<Real>& rows_;
    std::vector<double> scales_; // 0 for a feature that gets no weight.
    Svd svd_;
    std::vector<double> rotated_target_;
};

/// Cross-validates one λ. Every fold leaves out the `redundant` features, as the whole fit did.
template <class Real>
Validation validate(const Design& design, const Folds<Real>& folds, double lambda,
                    const std::vector<std::size_t>& redundant, const Workers& workers) {
    // A fold must not take back a feature that the whole fit only just found redundant.
    Design fitted = design;
    for (const std::size_t feature : redundant) {
        fitted.listed.erase(std::find(fitted.listed.begin(), fitted.listed.end(), feature));
    }
    const std::size_t count = folds.held_out.size();
    std::vector<DoubleDouble> weights(design.target() * count);
    double squares = 0;
    std::set<std::size_t> undetermined;
    const auto job = [&](std::size_t fold, const InTurn& in_turn) {
        const Solution<Real> solution = solve(fitted, folds.training[fold], lambda);
        const double error = folds.held_out[fold].squared_error(solution.weights);
        in_turn([&] {
            squares += error;
            for (std::size_t j = 0; j < design.target(); ++j) {
                weights[j * count + fold] = solution.weights[j];
            }
            undetermined.insert(solution.redundant.begin(), solution.redundant.end());
        });
    };
    workers.each("cross-validating", count, job);
    return {count,
            std::sqrt(squares / static_cast<double>(folds.rows)),
            {undetermined.begin(), undetermined.end()},
            folds.seed,
            std::move(weights)};
}

/// Cross-validates #lambda_count values, evenly spaced in their logs from 10⁻⁶ to 100 times the
/// number of rows, with one singular value decomposition for each fold.
template <class Real>
std::vector<LambdaScore> try_lambdas(const Design& design, const Folds<Real>& folds,
                                     const Workers& workers) {
    // Standardised features have squares that sum to the number of rows, and λ competes with that.
    constexpr double least = 1e-6;
    const auto rows = static_cast<double>(folds.rows);
    std::vector<LambdaScore> scores(lambda_count);
    for (std::size_t i = 0; i < lambda_count; ++i) {
        const double fraction = static_cast<double>(i) / (lambda_count - 1);
        scores[i].lambda = least * std::pow(100 * rows / least, fraction);
    }
    std::vector<double> squares(lambda_count);
    const auto job = [&](std::size_t fold, const InTurn& in_turn) {
        const RidgePath<Real> path(design, folds.training[fold]);
        std::vector<double> errors(lambda_count);
        for (std::size_t i = 0; i < lambda_count; ++i) {
            errors[i] = folds.held_out[fold].squared_error(path.weights(scores[i].lambda));
        }
        in_turn([&] {
            for (std::size_t i = 0; i < lambda_count; ++i) {
                squares[i] += errors[i];
            }
        });
    };
    workers.each("choosing λ", folds.held_out.size(), job);
    for (std::size_t i = 0; i < lambda_count; ++i) {
        scores[i].rmse = std::sqrt(squares[i] / rows);
    }
    return scores;
}

/// The λ with the least error; of equals, the largest.
inline LambdaScore best_of(const std::vector<LambdaScore>& scores) {
    const auto is_better = [](const LambdaScore& a, const LambdaScore& b) {
        return a.rmse < b.rmse;
    };
    return *std::min_element(scores.rbegin(), scores.rend(), is_better);
}

} // namespace regress::fit
