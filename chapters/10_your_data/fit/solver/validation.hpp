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
    /// Reduces each fold to a triangle. The design and the workers must outlast it.
    CrossValidator(const DesignMatrix& design, const Dataset& data, FoldAssignment assignment,
                   const Workers& workers)
        : design_(design), workers_(workers), rows_(static_cast<double>(data.tally.rows)),
          assignment_(std::move(assignment)),
          held_out_(factorise_folds<Real>(design, data, assignment_, workers)),
          training_(complements(held_out_)) {}

    /// The triangle of all the rows.
    [[nodiscard]] Triangle<Real> all_rows() const {
        Triangle<Real> all = training_[0];
        all.merge(held_out_[0]);
        return all;
    }

    /// Cross-validates one λ. Every fold leaves out the `redundant` features, as the whole fit did.
    [[nodiscard]] Validation validate(double lambda,
                                      const std::vector<std::size_t>& redundant) const {
        // A fold must not take back a feature that the whole fit only just found redundant.
        DesignMatrix fitted = design_;
        for (const std::size_t feature : redundant) {
            fitted.listed.erase(std::find(fitted.listed.begin(), fitted.listed.end(), feature));
        }
        Validation made{assignment_.count(), assignment_};
        double squares = 0;
        const auto fit = [&](std::size_t fold) {
            return solve(fitted, training_[fold], lambda);
        };
        workers_.each("cross-validating", made.folds, fit, [&](const Solution<Real>& solution) {
            squares += held_out_[made.weights.size()].squared_error(solution.weights);
            made.weights.emplace_back(solution.weights.begin(), solution.weights.end());
            made.undetermined.insert(solution.redundant.begin(), solution.redundant.end());
        });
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
        const auto squares_in = [&](std::size_t fold) {
            const RidgePath<Real> path(design_, training_[fold]);
            std::valarray<double> squares(lambda_count);
            for (std::size_t i = 0; i < lambda_count; ++i) {
                squares[i] = held_out_[fold].squared_error(path.weights(lambda(i)));
            }
            return squares;
        };
        std::valarray<double> totals(lambda_count);
        workers_.each("choosing λ", held_out_.size(), squares_in,
                      [&](const std::valarray<double>& squares) { totals += squares; });
        std::vector<LambdaScore> scores;
        for (const double total : totals) {
            scores.push_back({lambda(scores.size()), std::sqrt(total / rows_)});
        }
        return scores;
    }

private:
    const DesignMatrix& design_;
    const Workers& workers_;
    double rows_;
    FoldAssignment assignment_;
    std::vector<Triangle<Real>> held_out_; // Each fold's own rows.
    std::vector<Triangle<Real>> training_; // For each, all the other rows.
};

} // namespace regress::fit
