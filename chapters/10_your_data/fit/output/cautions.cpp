#include "output/cautions.hpp"

#include "output/wording.hpp"

namespace regress::fit {

namespace {

void note_few_rows(const Result& result, std::vector<std::string>& notes) {
    std::vector<std::string> unknown;
    std::vector<std::string> rough;
    for (const Coefficient& each : result.coefficients) {
        if (std::isnan(each.robust_error)) {
            unknown.push_back(each.name);
        } else if (each.effective_rows < handful_of_rows) {
            rough.push_back(fmt::format("{} ({:.0f})", each.name, each.effective_rows));
        }
    }
    if (!unknown.empty()) {
        notes.push_back("The rows that decide " + listed(unknown, 5) +
                        " are too few to show their own noise. " +
                        (result.inference.is_classical
                             ? "The table takes it to be that of the other rows."
                             : "--classical takes it to be that of the other rows."));
    }
    if (!rough.empty()) {
        notes.push_back("In effect, only a handful of rows decide " + listed(rough, 5) +
                        ". Take such intervals and p-values as rough.");
    }
}

// Powers, products and indicators are collinear by construction, which a shift of origin or another
// baseline would change. So only a column of numbers that stands alone, once, is named.
bool stands_alone(const Design& design, std::size_t feature) {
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

void note_collinearity(const Result& result, std::vector<std::string>& notes) {
    std::vector<std::string> names;
    for (const Coefficient& each : result.coefficients) {
        if (each.inflation > 10 && stands_alone(result.model.design, each.feature)) {
            names.push_back(fmt::format("{} (VIF {})", each.name, fixed(each.inflation)));
        }
    }
    if (!names.empty()) {
        notes.push_back("Strong collinearity: the other features nearly determine " +
                        listed(names, 5) +
                        ". That widens their intervals, but does little harm to predictions.");
    }
}

void note_rows(const Inference& inference, std::vector<std::string>& notes) {
    std::vector<std::string> influential;
    for (const auto& [line, distance] : inference.influential) {
        influential.push_back(fmt::format("line {} ({})", line, fixed(distance)));
    }
    if (!influential.empty()) {
        notes.push_back("By Cook's distance, the fit would change much without " +
                        listed(influential, influential.size()) + ". Check such rows.");
    }
    std::vector<std::string> lone;
    for (const std::size_t line : inference.lone_lines) {
        lone.push_back(fmt::format("line {}", line));
    }
    if (!lone.empty()) {
        notes.push_back(
            "No other row is like " + listed(lone, lone.size(), inference.lone_rows) +
            ": the fit passes through such a row whatever its target (leverage 1).");
    }
}

} // namespace

void note_cautions(const Result& result, std::vector<std::string>& notes) {
    const Inference& inference = result.inference;
    if (inference.spare_rows == 0) {
        return;
    }
    if (inference.is_exact) {
        notes.emplace_back("The fit is exact, so there is no noise to test against.");
        return;
    }
    if (inference.is_classical && inference.has_uneven_noise) {
        notes.emplace_back("The noise is uneven, so these intervals and p-values are doubtful. "
                           "Without --classical they allow for that.");
    }
    note_few_rows(result, notes);
    note_collinearity(result, notes);
    note_rows(inference, notes);
}

} // namespace regress::fit
