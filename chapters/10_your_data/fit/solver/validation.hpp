/// @file
/// Cross-validation on the folds' triangles. Only its error bar needs the rows: see scoring.hpp.
#pragma once

#include "solver/folds.hpp"
#include "solver/ridge_path.hpp"

#include <valarray>

namespace regress::fit {

/// Scores fits on rows that they have not seen.
template <class Real>
class CrossValidator {
public:
    /// One that is yet to deal the rows, into at most so many folds.
    CrossValidator(const Problem& problem, std::size_t folds, std::uint32_t seed)
        : problem_(problem), folds_(folds), seed_(seed) {}

    /// Deals the clusters, and reduces each fold to a triangle unless it has the same rows as before.
    void deal(const Clusters& clusters) {
        const bool is_new = clusters.count != assignment_.clusters().count;
        assignment_ = FoldAssignment(clusters, std::min(folds_, clusters.count), seed_);
        if (is_new) {
            held_out_.clear();
            training_.clear();
            held_out_ = factorise_folds<Real>(problem_, assignment_);
            training_ = complements(held_out_);
        }
    }

    /// The triangle of all the rows.
    [[nodiscard]] Triangle<Real> all_rows() const {
        Triangle<Real> all = training_[0];
        all.merge(held_out_[0]);
        return all;
    }

    /// Cross-validates one λ. Every fold leaves out the `redundant` features, as the whole fit did:
    /// none may take back a feature that was only just found redundant.
    [[nodiscard]] Validation validate(double lambda,
                                      const std::vector<std::size_t>& redundant) const {
        Validation made{assignment_.count(), assignment_};
        double squares = 0;
        const auto fit = [&](std::size_t fold) {
            return solve(problem_.design, training_[fold], lambda, redundant);
        };
        const auto take = [&](const Solution<Real>& solution) {
            squares += held_out_[made.weights.size()].squared_error(solution.weights);
            made.weights.emplace_back(solution.weights.begin(), solution.weights.end());
            made.undetermined.insert(solution.redundant.begin(), solution.redundant.end());
        };
        problem_.workers.each("cross-validating", made.folds, fit, take);
        made.rmse = std::sqrt(squares / rows_);
        return made;
    }

    /// Cross-validates #lambda_count values, evenly spaced in their logs from 10⁻⁶ to 100 times the
    /// number of rows. Standardised features have squares that sum to that number, and λ competes
    /// with it.
    [[nodiscard]] std::vector<LambdaScore> try_lambdas() const {
        const auto lambda = [&](std::size_t i) {
            return 1e-6 *
                   std::pow(100 * rows_ / 1e-6, static_cast<double>(i) / (lambda_count - 1));
        };
        const auto add = [&](std::size_t fold, std::valarray<double>& squares) {
            const RidgePath<Real> path(problem_.design, training_[fold]);
            for (std::size_t i = 0; i < lambda_count; ++i) {
                squares[i] = held_out_[fold].squared_error(path.weights(lambda(i)));
            }
        };
        const auto totals = problem_.sum_of_jobs<std::valarray<double>>(
            "choosing λ", held_out_.size(), std::valarray<double>(lambda_count), add);
        std::vector<LambdaScore> scores;
        for (const double total : totals) {
            scores.push_back({lambda(scores.size()), std::sqrt(total / rows_)});
        }
        return scores;
    }

private:
    Problem problem_;
    std::size_t folds_;
    std::uint32_t seed_;
    double rows_ = static_cast<double>(problem_.data.tally.rows);
    FoldAssignment assignment_;
    std::vector<Triangle<Real>> held_out_; // Each fold's own rows.
    std::vector<Triangle<Real>> training_; // For each, all the other rows.
};

} // namespace regress::fit
