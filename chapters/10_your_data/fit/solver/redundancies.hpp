/// @file
/// Which new rows the training rows can speak for.
///
/// A feature is dropped because, in every training row, it is a combination of earlier ones. For a
/// row where it is not, the prediction would depend on which of them happened to go.
#pragma once

#include "rows/batches.hpp"
#include "solver/solution.hpp"

namespace regress::fit {

/// The combination that gave each dropped feature.
class Redundancies {
public:
    Redundancies() = default; ///< None.

    /// Those of a solution.
    template <class Real>
    explicit Redundancies(const Solution<Real>& solution)
        : factors_(solution.weights.size() * solution.redundant.size()) {
        const std::size_t count = solution.redundant.size();
        for (std::size_t d = 0; d < count; ++d) {
            std::vector<Real> parts = solution.explained[d];
            solution.r.solve(parts.data(), parts.size());
            double cancelled = 0;
            for (std::size_t k = 0; k < parts.size(); ++k) {
                factors_[solution.kept[k] * count + d] = rounded(parts[k]);
                cancelled += std::abs(rounded(parts[k])) * solution.lengths[solution.kept[k]];
            }
            const std::size_t j = solution.redundant[d];
            factors_[j * count + d] = -1;
            // People round a copy in other units, and the arithmetic rounds what cancels.
            const double deviation = solution.deviations[j] / solution.lengths[0];
            tolerances_.push_back(0.01 * deviation + 1e-12 * cancelled);
        }
    }

    /// Whether no feature was dropped.
    [[nodiscard]] bool empty() const { return tolerances_.empty(); }

    /// For each row, whether some dropped feature is not what the others make it.
    template <class Real>
    PerRow<bool> broken_by(Batches<Real>& batch, const DesignMatrix& design) const {
        const std::size_t count = tolerances_.size();
        std::vector<double> gaps(batch.size() * count);
        const auto add = [&](std::size_t i, std::size_t j, Real value) {
            add_multiple(&gaps[i * count], rounded(value), &factors_[j * count], count);
        };
        for (std::size_t s = 0; count > 0 && s + 1 < design.slots.size(); ++s) {
            batch.for_each_entry(design.slots[s], add);
        }
        PerRow<bool> broken{};
        for (std::size_t k = 0; k < gaps.size(); ++k) {
            broken[k / count] |= std::abs(gaps[k]) > tolerances_[k % count];
        }
        return broken;
    }

private:
    std::vector<double> factors_; // For each feature, its part in each gap.
    std::vector<double> tolerances_;
};

} // namespace regress::fit
