#include "solver/comparison.hpp"

#include "fit.hpp"
#include "rows/evaluation.hpp"
#include "solver/held_out.hpp"

#include <regress/learning/distributions.hpp>
#include <regress/support/error.hpp>

namespace regress::fit {

namespace {

bool share_left_side(const Design& first, const Design& second) {
    return first.features.back().name == second.features.back().name;
}

// One fit's held-out errors, batch by batch: in its left side, or else in the target's column.
template <class Real>
class HeldOutErrors {
public:
    HeldOutErrors(const Result& fit, const Dataset& data, Partition partition, bool undoes)
        : fit_(fit), batch_(fit.model.design, data, partition), undoes_(undoes) {}

    bool next() {
        if (!batch_.next()) {
            return false;
        }
        const Design& design = fit_.model.design;
        Real predicted[batch_rows];
        predict_held_out(batch_, design, fit_.validation, predicted);
        const Real* const y =
            undoes_ ? batch_.cells(0) : batch_.entries(design.slots.back()).values;
        const std::vector<std::size_t> on_left = sources_in(design.left_side());
        std::vector<double> cells(design.sources.size());
        errors.clear();
        largest_target = 0;
        for (std::size_t i = 0; i < batch_.size(); ++i) {
            if (undoes_ && design.transforms_target()) {
                for (const std::size_t source : on_left) {
                    cells[source] = rounded(batch_.cells(source)[i]);
                }
                predicted[i] = undone(design, rounded(predicted[i]), cells);
            }
            errors.push_back(rounded(y[i] - predicted[i]));
            largest_target = std::max(largest_target, std::abs(rounded(y[i])));
        }
        return true;
    }

    std::vector<double> errors;
    double largest_target = 0;

private:
    const Result& fit_;
    Batches<Real> batch_;
    bool undoes_;
};

template <class Real>
void score_pairs(const Result& first, const Result& second, const Dataset& data,
                 const Workers& workers, Comparison& comparison) {
    const bool undoes = !share_left_side(first.model.design, second.model.design);
    // Errors are measured against a target, so that their fourth powers cannot overflow.
    HeldOutErrors<Real> top(first, data, {0, data.row_groups.size()}, undoes);
    const double unit = top.next() && top.largest_target > 0 ? top.largest_target : 1;

    std::array<RunningMean, 3> totals; // Each fit's squared errors, and their difference.
    const std::vector<Partition> partitions = data.partitions();
    workers.each("comparing", partitions.size(), [&](std::size_t index, const InTurn& in_turn) {
        std::array<RunningMean, 3> sums;
        HeldOutErrors<Real> a(first, data, partitions[index], undoes);
        HeldOutErrors<Real> b(second, data, partitions[index], undoes);
        while (a.next() && b.next()) {
            for (std::size_t i = 0; i < a.errors.size(); ++i) {
                const double first_square = std::pow(a.errors[i] / unit, 2);
                const double second_square = std::pow(b.errors[i] / unit, 2);
                sums[0].add(first_square);
                sums[1].add(second_square);
                sums[2].add(second_square - first_square);
            }
        }
        in_turn([&] {
            for (std::size_t k = 0; k < totals.size(); ++k) {
                totals[k].add(sums[k]);
            }
        });
    });

    for (std::size_t k = 0; k < 2; ++k) {
        Candidate& candidate = comparison.candidates[k];
        if (!std::isfinite(totals[k].squares)) {
            throw Error("with some fold held out, '" + candidate.formula +
                        "' predicts what no " + comparison.units +
                        " could give, so the formulas cannot be compared");
        }
        candidate.rmse = unit * std::sqrt(totals[k].mean());
        candidate.error_bar = error_bar_of(candidate.rmse, totals[k]);
    }
    // Two spellings of one model, or two exact fits, differ only by rounding.
    const auto& [one, other] = comparison.candidates;
    const bool differ = std::abs(one.rmse - other.rmse) > 1e-9 * one.rmse + 1e-14 * unit;
    const double standard_error = totals[2].standard_error();
    comparison.lead = differ && standard_error > 0 ? totals[2].mean() / standard_error : 0;
}

// Whether the smaller fit's features are all redundant after the larger's. Names cannot tell,
// since `factor(rooms)` holds `rooms`.
template <class Real>
bool is_nested(const Design& smaller, const Design& larger, Design both, const Dataset& data,
               const Workers& workers) {
    const std::size_t offset = larger.target();
    both.slots.assign(larger.slots.begin(), larger.slots.end() - 1);
    for (const Slot& slot : smaller.slots) {
        both.slots.emplace_back(slot).first += offset;
    }
    both.features.assign(larger.features.begin(), larger.features.end() - 1);
    both.features.insert(both.features.end(), smaller.features.begin(), smaller.features.end());
    both.listed = larger.listed;
    for (const std::size_t feature : smaller.listed) {
        both.listed.push_back(offset + feature);
    }
    const std::vector<std::size_t> kept =
        solve(both, factorise_folds<Real>(both, data, FoldAssignment(1, 0), workers)[0], 0)
            .kept;
    return kept.empty() || kept.back() < offset;
}

std::optional<NestedTest> nested_test(const Result& first, const Result& second,
                                      const Dataset& data, const Workers& workers) {
    const bool first_is_smaller = first.coefficients.size() < second.coefficients.size();
    const Result& smaller = first_is_smaller ? first : second;
    const Result& larger = first_is_smaller ? second : first;
    const std::size_t added = larger.coefficients.size() - smaller.coefficients.size();
    const std::size_t spare_rows = data.tally.rows - larger.coefficients.size();
    if (first.lambda != 0 || !share_left_side(first.model.design, second.model.design) ||
        added == 0 || spare_rows == 0 || larger.train.r2 == 1 || larger.train.rmse == 0) {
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

void require_comparable(const Design& first, const Design& second) {
    for (const Design* design : {&first, &second}) {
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
    const Design& design = second.model.design;
    Comparison comparison{{candidate_of(first), candidate_of(second)},
                          share_left_side(first.model.design, design)
                              ? design.features.back().name
                              : as_typed(design.sources[0].name),
                          0,
                          nested_test(first, second, data, workers),
                          design.sources};
    const bool cancels = first.model.cancels || second.model.cancels;
    (cancels ? score_pairs<DoubleDouble> : score_pairs<double>)(first, second, data, workers,
                                                                comparison);
    return comparison;
}

} // namespace regress::fit
