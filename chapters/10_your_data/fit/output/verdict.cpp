// A comparison of two formulas, in words.
#include "output/summary.hpp"

#include "output/wording.hpp"

#include <regress/data/csv/text.hpp>

#include <fmt/format.h>

namespace regress::fit {

namespace {

const char* simpler_of(const Comparison& comparison) {
    const auto& [first, second] = comparison.candidates;
    return ordinals[first.coefficients < second.coefficients ? 0 : 1];
}

std::string f_test_in_words(const Comparison& comparison) {
    const auto [f, added, spare_rows, p_value] = *comparison.nested;
    return fmt::format(
        "The {} is nested in the other: F = {:.4g} on {} and {} degrees of freedom.\n"
        "If the noise is even, useless additions would gain as much with p {}.\n{}",
        simpler_of(comparison), f, added, spare_rows,
        p_value < 1e-15 ? "< 1e-15" : fmt::format("= {:.2g}", p_value),
        p_value < 0.05 && !comparison.better()
            ? "So they may have an effect, though it does not clearly help to predict.\n"
            : "");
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

std::string summary_of(const Comparison& comparison) {
    const Clusters& clusters = comparison.clusters;
    std::string text = fmt::format(
        "Compared on the same rows and folds, {}in units of {}:\n",
        clusters.are_rows() ? ""
                            : fmt::format("by {} {}, ", count(clusters.count),
                                          clusters.groups ? "groups" : "runs of neighbours"),
        comparison.units);
    TextTable table = {{"formula", "coefficients", "cross-validated RMSE", "error bar"}};
    std::string caveats;
    for (std::size_t k = 0; k < ordinals.size(); ++k) {
        const Candidate& each = comparison.candidates[k];
        text += fmt::format("  {:8}{}{}\n", ordinals[k], csv::tidy(each.formula),
                            each.lambda > 0 ? ", with λ = " + figure(each.lambda) : "");
        table.push_back({ordinals[k], count(each.coefficients), figure(each.rmse),
                         from_to(each.error_bar)});
        if (each.lacked_features) {
            caveats +=
                fmt::format("Some fold had to do without a feature of the {}.\n", ordinals[k]);
        }
    }
    text += '\n' + aligned(table) + '\n';
    text +=
        comparison.lead == 0
            ? "Neither has a lead in the paired difference.\n"
            : fmt::format("The {} leads by {:.1f} standard errors of the paired difference.\n",
                          ordinals[comparison.lead > 0 ? 0 : 1], std::abs(comparison.lead));
    return text + verdict_on(comparison) + '\n' + caveats +
           (comparison.nested ? '\n' + f_test_in_words(comparison) : "");
}

} // namespace regress::fit
