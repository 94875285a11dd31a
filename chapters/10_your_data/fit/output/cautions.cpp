// Reasons to doubt a least-squares fit.
#include "output/summary.hpp"

#include "solver/solution.hpp"

namespace regress::fit {

namespace {

// Powers, products and indicators are collinear by construction, which a shift of origin or another
// baseline would change. So only a column of numbers that stands alone, once, is named.
bool stands_alone(const DesignMatrix& design, std::size_t feature) {
    const Slot& own = slot_near(design, feature);
    if (!own.selectors.empty() || own.multipliers.size() != 1) {
        return false;
    }
    const std::vector<std::size_t> sources = sources_in(own.multipliers[0].base);
    const auto is_same = [&](const Multiplier& each) {
        return std::any_of(sources.begin(), sources.end(),
                           [&](std::size_t source) { return reads(each.base, source); });
    };
    return std::count_if(design.slots.begin(), design.slots.end(), [&](const Slot& slot) {
               return std::any_of(slot.multipliers.begin(), slot.multipliers.end(), is_same);
           }) == 1;
}

void note_coefficients(const Result& result, Notes& notes) {
    std::vector<std::string> unknown;
    std::vector<std::string> in_one_group;
    std::vector<std::string> rough;
    std::vector<std::string> collinear;
    for (const Coefficient& each : result.coefficients) {
        if (std::isnan(each.robust_error)) {
            unknown.push_back(each.name);
        } else if (std::isnan(each.error)) {
            in_one_group.push_back(each.name);
        } else if (each.effective_rows < handful_of_rows) {
            rough.push_back(fmt::format("{} ({:.0f})", each.name, each.effective_rows));
        }
        if (each.inflation > 10 && stands_alone(result.model.design, each.feature)) {
            collinear.push_back(fmt::format("{} (VIF {})", each.name, fixed(each.inflation)));
        }
    }
    const std::string who = result.inference.is_classical ? "The table" : "--classical";
    notes.add_about(unknown, "The rows that decide {} are too few to show their own noise. " +
                                 who + " takes it to be that of the other rows.");
    notes.add_about(in_one_group, "Without some one group, the others cannot determine {}. So "
                                  "nothing shows how much that varies from group to group.");
    notes.add_about(rough, "In effect, only a handful of rows decide {}. Take such intervals "
                           "and p-values as rough.");
    notes.add_about(collinear,
                    "Strong collinearity: the other features nearly determine {}. That "
                    "widens their intervals, but does little harm to predictions.");
}

void note_rows(const Inference& inference, Notes& notes) {
    std::vector<std::string> influential;
    for (const auto& [line, distance] : inference.influential) {
        influential.push_back(fmt::format("line {} ({})", line, fixed(distance)));
    }
    notes.add_about(influential, "By Cook's distance, the fit would change much without {}. "
                                 "Check such rows.");
    std::vector<std::string> lone;
    for (const std::size_t line : inference.lone_lines) {
        lone.push_back(fmt::format("line {}", line));
    }
    notes.add_about(lone, "No other row is like {}: the fit passes through such a row whatever "
                          "its target (leverage 1).");
}

} // namespace

void note_cautions(const Result& result, Notes& notes) {
    const Inference& inference = result.inference;
    if (inference.spare_rows == 0) {
        return;
    }
    if (inference.is_exact) {
        notes.emplace_back("The fit is exact, so there is no noise to test against.");
        return;
    }
    const std::string doubt = ", so these intervals and p-values are doubtful. Without "
                              "--classical they allow for that.";
    notes.add_if(inference.is_classical && inference.has_uneven_noise,
                 "The noise is uneven" + doubt);
    notes.add_if(inference.ignores_runs, "The residuals resemble their neighbours" + doubt);
    note_coefficients(result, notes);
    note_rows(inference, notes);
}

} // namespace regress::fit
