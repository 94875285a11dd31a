#include "solver/comparison.hpp"

#include "fit.hpp"
#include "rows/evaluation.hpp"
#include "solver/folds.hpp"
#include "solver/scoring.hpp"
#include "solver/solution.hpp"

#include <regress/learning/distributions.hpp>
#include <regress/presentation/numbers.hpp>
#include <regress/support/error.hpp>

#include <valarray>

namespace regress::fit {

namespace {

bool share_left_side(const DesignMatrix& first, const DesignMatrix& second) {
    return first.features.back().name == second.features.back().name;
}

// One fit's held-out errors: in its left side, or if it `undoes` that, in the target's column.
template <class Real>
PerRow<double> held_out_errors(Batches<Real>& batch, const Result& fit, bool undoes) {
    const DesignMatrix& design = fit.model.design;
    PerRow<Real> predicted = predict_held_out(batch, design, fit.validation);
    const Real* const y = undoes ? batch.cells(0) : batch.targets(design);
    const std::vector<std::size_t> on_left = sources_in(design.left_side());
    std::vector<double> cells(design.sources.size());
    PerRow<double> errors{};
    for (std::size_t i = 0; i < batch.size(); ++i) {
        if (undoes && design.transforms_target()) {
            for (const std::size_t source : on_left) {
                cells[source] = rounded(batch.cells(source)[i]);
            }
            predicted[i] = undone(design, rounded(predicted[i]), cells);
        }
        errors[i] = rounded(y[i] - predicted[i]);
    }
    return errors;
}

template <class Real>
void score_pairs(const Result& first, const Result& second, const Problem& problem,
                 Comparison& comparison) {
    const DesignMatrix& design = problem.design;
    const bool undoes = !share_left_side(design, second.model.design);
    // Errors are measured against some targets, so that their fourth powers cannot overflow.
    Batches<Real> top(problem.data);
    top.next();
    const double unit =
        size_or_one(length_of(undoes ? top.cells(0) : top.targets(design), top.size()));

    // Of each fit's squared errors, and their difference.
    using Sums = std::valarray<ClusteredMoments>;
    const auto add = [&](Batches<Real>& batch, Sums& sums) {
        std::array<PerRow<double>, 3> values = {held_out_errors(batch, first, undoes),
                                                held_out_errors(batch, second, undoes)};
        for (std::size_t i = 0; i < batch.size(); ++i) {
            values[0][i] = std::pow(values[0][i] / unit, 2);
            values[1][i] = std::pow(values[1][i] / unit, 2);
            values[2][i] = values[1][i] - values[0][i];
        }
        for (std::size_t k = 0; k < values.size(); ++k) {
            sums[k].add(values[k], batch.first_row(), batch.size(), comparison.clusters);
        }
    };
    const Sums totals = problem.sum_over_rows<Real>("comparing", Sums(3), add);

    for (std::size_t k = 0; k < 2; ++k) {
        Candidate& candidate = comparison.candidates[k];
        if (!std::isfinite(totals[k].squares)) {
            throw Error("with some fold held out, '" + candidate.formula +
                        "' predicts what no " + comparison.units +
                        " could give, so the formulas cannot be compared");
        }
        candidate.rmse = unit * std::sqrt(totals[k].mean());
        candidate.error_bar = totals[k].error_bar(candidate.rmse);
    }
    // Two spellings of one model, or two exact fits, differ only by rounding.
    const auto& [one, other] = comparison.candidates;
    const bool differ = std::abs(one.rmse - other.rmse) > 1e-9 * one.rmse + 1e-15 * unit;
    const double standard_error = totals[2].standard_error();
    comparison.difference =
        differ && standard_error > 0 ? totals[2].mean() / standard_error : 0;
}

// Whether the smaller fit's features are all redundant after the larger's. Names cannot tell,
// since `factor(rooms)` holds `rooms`. A factor's features are blended into one, which is redundant
// only if they all are.
template <class Real>
bool is_nested(const DesignMatrix& smaller, const DesignMatrix& larger, DesignMatrix both,
               const Dataset& data, const Workers& workers) {
    const std::size_t offset = larger.target();
    both.slots.assign(larger.slots.begin(), larger.slots.end() - 1);
    both.features.assign(larger.features.begin(), larger.features.end() - 1);
    both.listed = larger.listed;
    for (Slot slot : smaller.slots) {
        if (slot.first < smaller.target() && (slot.first > 0 || smaller.has_intercept)) {
            both.listed.push_back(both.features.size());
        }
        both.features.push_back(smaller.features[slot.first]);
        slot.first = both.target();
        slot.blends = true;
        both.slots.push_back(slot);
    }
    const FoldAssignment one_fold(Clusters{data.tally.rows});
    const std::vector<std::size_t> kept =
        solve(both, factorise_folds<Real>({both, data, workers}, one_fold)[0], 0).kept;
    return kept.empty() || kept.back() < offset;
}

std::optional<NestedTest> nested_test(const Result& first, const Result& second,
                                      const Dataset& data, const Workers& workers) {
    const bool first_is_smaller = first.coefficients.size() < second.coefficients.size();
    const Result& smaller = first_is_smaller ? first : second;
    const Result& larger = first_is_smaller ? second : first;
    const std::size_t added = larger.coefficients.size() - smaller.coefficients.size();
    const std::size_t spare_rows = data.tally.rows - larger.coefficients.size();
    if (first.lambda != 0 || !first.clusters().are_rows() ||
        !share_left_side(first.model.design, second.model.design) || added == 0 ||
        spare_rows == 0 || larger.train.r2 == 1 || larger.train.rmse == 0) {
        return std::nullopt;
    }
    const bool is_hard = first.numerics.double_double || second.numerics.double_double;
    if (!(is_hard ? is_nested<DoubleDouble>
                  : is_nested<double>)(smaller.model.design, larger.model.design,
                                       second.model.design, data, workers)) {
        return std::nullopt;
    }
    const double gain = std::max(std::pow(smaller.train.rmse / larger.train.rmse, 2) - 1, 0.0);
    const auto numerator = static_cast<double>(added);
    const auto denominator = static_cast<double>(spare_rows);
    const double f = gain * denominator / numerator;
    return NestedTest{f, added, spare_rows, f_p_value(f, numerator, denominator)};
}

Candidate candidate_of(const Result& fit) {
    return {fit.formula, fit.coefficients.size(),
            fit.lambda,  0,
            {},          !fit.validation.undetermined.empty()};
}

} // namespace

std::optional<std::size_t> Comparison::better() const {
    const double needed =
        clusters.are_rows()
            ? clear_difference
            : std::max(clear_difference, t_critical(static_cast<double>(clusters.count - 1)));
    return std::abs(difference) > needed ? std::optional<std::size_t>(difference > 0 ? 0 : 1)
                                         : std::nullopt;
}

void require_comparable(const DesignMatrix& first, const DesignMatrix& second) {
    for (const DesignMatrix* design : {&first, &second}) {
        if (!share_left_side(first, second) && design->transforms_target() &&
            !can_undo(*design)) {
            throw UsageError(design->features.back().name + " cannot be turned back into " +
                             as_typed(design->sources[0].name) +
                             ", so to be compared both formulas need it left of ~");
        }
    }
}

Comparison compare(const Result& first, const Result& second, const Dataset& data,
                   const Workers& workers) {
    const DesignMatrix& design = second.model.design;
    Comparison comparison{{candidate_of(first), candidate_of(second)},
                          share_left_side(first.model.design, design)
                              ? design.features.back().name
                              : as_typed(design.sources[0].name),
                          0,
                          nested_test(first, second, data, workers),
                          first.clusters()};
    const bool cancels = first.model.cancels || second.model.cancels;
    (cancels
         ? score_pairs<DoubleDouble>
         : score_pairs<double>)(first, second, {first.model.design, data, workers}, comparison);
    return comparison;
}

} // namespace regress::fit
