// A comparison of two formulas, in words.
#include "output/summary.hpp"

namespace regress::fit {

namespace {

const char* simpler_of(const Comparison& comparison) {
    const auto& [first, second] = comparison.candidates;
    return ordinals[first.coefficients < second.coefficients ? 0 : 1];
}

void note_f_test(const Comparison& comparison, Notes& findings) {
    const auto [f, added, spare_rows, p_value] = *comparison.nested;
    findings.push_back(fmt::format(
        "The {} is nested in the other: F = {:.4g} on {} and {} degrees of freedom.",
        simpler_of(comparison), f, added, spare_rows));
    findings.push_back(
        fmt::format("If the noise is even, useless additions would gain as much with p {}.",
                    p_value < 1e-15 ? "< 1e-15" : fmt::format("= {:.2g}", p_value)));
    findings.add_if(p_value < 0.05 && !comparison.better(),
                    "So they may have an effect, though it does not clearly help to predict.");
}

} // namespace

std::string verdict_on(const Comparison& comparison) {
    if (const std::optional<std::size_t> better = comparison.better()) {
        return fmt::format("The {} formula predicts better, by more than luck would explain.",
                           ordinals[*better]);
    }
    const auto& [first, second] = comparison.candidates;
    return first.coefficients == second.coefficients
               ? "Neither formula is clearly better."
               : fmt::format(
                     "Neither formula is clearly better, so prefer the {}, which is simpler.",
                     simpler_of(comparison));
}

ComparisonText text_of(const Comparison& comparison) {
    const Clusters& clusters = comparison.clusters;
    ComparisonText text{
        {fmt::format("Compared on the same rows and folds, {}in units of {}:",
                     clusters.are_rows()
                         ? ""
                         : fmt::format("by {} {}, ", count(clusters.count),
                                       clusters.groups ? "groups" : "runs of neighbours"),
                     comparison.units)},
        {{"formula", "coefficients", "cross-validated RMSE", "error bar"}},
        {comparison.difference == 0
             ? "The paired difference is 0."
             : fmt::format("The paired difference favours the {}, by {:.1f} standard errors.",
                           ordinals[comparison.difference > 0 ? 0 : 1],
                           std::abs(comparison.difference)),
         verdict_on(comparison)}};
    for (std::size_t k = 0; k < ordinals.size(); ++k) {
        const Candidate& each = comparison.candidates[k];
        text.setup.push_back(
            fmt::format("  {:8}{}{}", std::string(ordinals[k]) + ':', csv::tidy(each.formula),
                        each.lambda > 0 ? ", with λ = " + figure(each.lambda) : ""));
        text.errors.push_back({ordinals[k], count(each.coefficients), figure(each.rmse),
                               from_to(each.error_bar)});
        text.findings.add_if(
            each.lacked_features,
            fmt::format("Some fold had to do without a feature of the {}.", ordinals[k]));
    }
    if (comparison.nested) {
        note_f_test(comparison, text.findings);
    }
    return text;
}

} // namespace regress::fit
