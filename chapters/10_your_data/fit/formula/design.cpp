#include "formula/design.hpp"

#include <regress/data/csv/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace regress::fit {

namespace {

// For each term, its first feature and the one after its last.
using Spans = std::map<FormulaTerm, std::pair<std::size_t, std::size_t>>;

// The features and slots of one term, which grow as its variables are multiplied in.
// As in R, the first variable varies fastest.
struct Product {
    std::size_t first; // Where its features will start in the design.
    std::vector<Slot> slots{Slot{first}};
    std::vector<Feature> features{1};

    // Appends to `products` each feature so far times one more factor.
    void multiply(const Feature& factor, std::vector<Feature>& products) const {
        for (const auto& [name, degree] : features) {
            if (first + products.size() > max_features) {
                fail_too_wide("");
            }
            products.push_back(
                {name + (name.empty() ? "" : ":") + factor.name, degree + factor.degree});
        }
    }

    void multiply_by_powers(const Variable& variable) {
        Product next{first, {}, {}};
        for (std::size_t power = 1; power <= variable.degree; ++power) {
            for (Slot slot : slots) {
                slot.first += next.features.size();
                slot.multipliers.push_back({variable.value, power});
                next.slots.push_back(std::move(slot));
            }
            const std::string exponent = power > 1 ? fmt::format("^{}", power) : "";
            multiply({variable.name + exponent, power * degree_of(variable.value)},
                     next.features);
        }
        *this = std::move(next);
    }

    void multiply_by_levels(const Variable& variable, const std::vector<SourceColumn>& sources,
                            bool keeps_baseline) {
        const std::vector<std::string>& levels = sources[variable.value.source].levels.names();
        // A lone level keeps its feature, which the fit then names as redundant.
        const std::size_t skipped = keeps_baseline || levels.size() < 2 ? 0 : 1;
        for (Slot& slot : slots) {
            slot.selectors.push_back({variable.value.source, skipped, features.size()});
        }
        std::vector<Feature> products;
        for (std::size_t level = skipped; level < levels.size(); ++level) {
            multiply({variable.name + levels[level]}, products);
        }
        features = std::move(products);
    }
};

// R's rule: a factor's baseline needs no feature if an earlier term holds the rest of this one.
bool rest_is_covered(FormulaTerm term, std::size_t factor, const Spans& earlier) {
    term.erase(std::find(term.begin(), term.end(), factor));
    return term.empty() || std::any_of(earlier.begin(), earlier.end(), [&](const auto& other) {
               return std::includes(other.first.begin(), other.first.end(), term.begin(),
                                    term.end());
           });
}

// The terms' features in the formula's order. `x + poly(x, 2)` makes x twice, and it is listed once.
void list_features(DesignMatrix& design, const Terms& terms, const Spans& spans) {
    std::set<std::string> seen;
    for (const FormulaTerm& term : terms.list) {
        std::string sources;
        for (const std::size_t number : term) {
            for (const std::size_t source : sources_in(terms.variables.at(number).value)) {
                sources += std::to_string(source) + ' ';
            }
        }
        for (std::size_t j = spans.at(term).first; j < spans.at(term).second; ++j) {
            if (seen.insert(sources + ':' + design.features[j].name).second) {
                design.listed.push_back(j);
            }
        }
    }
}

std::set<std::size_t> filled_numbers(const Terms& terms,
                                     const std::vector<SourceColumn>& sources) {
    std::set<std::size_t> filled;
    for (const auto& [number, variable] : terms.variables) {
        for (const std::size_t source : sources_in(variable.value)) {
            if (!variable.is_label && sources[source].filling.value_or(Filling{}).has_gaps) {
                filled.insert(source);
            }
        }
    }
    return filled;
}

} // namespace

std::string unique_name(const std::string& name, std::set<std::string>& taken) {
    std::string unique = name;
    for (int copy = 2; !taken.insert(unique).second; ++copy) {
        unique = fmt::format("{} ({})", name, copy);
    }
    return unique;
}

std::vector<SourceColumn> sources_of(const std::vector<Terms>& formulas) {
    std::vector<SourceColumn> sources;
    for (const csv::Column& column : formulas.back().layout.columns) {
        sources.push_back({column.name, column.kind, column.notation});
    }
    for (const Terms& terms : formulas) {
        for (const auto& [number, variable] : terms.variables) {
            if (!variable.value.operands.empty()) {
                const std::vector<std::size_t> read = sources_in(variable.value);
                sources[*std::min_element(read.begin(), read.end())].arithmetic.push_back(
                    variable.value);
            }
        }
    }
    return sources;
}

void require_narrow(const Terms& terms, const std::vector<std::size_t>& level_counts) {
    double fewest = 0;
    std::size_t widest = 0; // The source with the most levels.
    for (const FormulaTerm& term : terms.list) {
        double width = 1;
        for (const std::size_t number : term) {
            const Variable& variable = terms.variables.at(number);
            const std::size_t levels =
                variable.is_label ? level_counts[variable.value.source] : 0;
            width *= static_cast<double>(levels > 1 ? levels - 1 : variable.degree);
            widest = levels > level_counts[widest] ? variable.value.source : widest;
        }
        fewest += width;
    }
    if (fewest > max_features) {
        const std::string name = csv::in_quotes(terms.layout.columns[widest].name);
        const std::size_t most = level_counts[widest];
        fail_too_wide(most < 2 ? "" : fmt::format(": {} has {} levels or more", name, most));
    }
}

DesignMatrix design_of(const Terms& terms, std::vector<SourceColumn> sources) {
    DesignMatrix design{
        std::move(sources), {Slot{}}, {{"(Intercept)"}}, {}, terms.has_intercept};
    design.table_width = terms.layout.header.names.size();
    design.target_position = terms.layout.columns[0].position;
    std::vector<Feature>& features = design.features;
    bool needs_constant = !terms.has_intercept; // Then one factor's baseline stands in for it.
    Spans spans;
    for (const FormulaTerm& term : by_size(terms.list)) {
        Product product{features.size()};
        for (const std::size_t number : term) {
            const Variable& variable = terms.variables.at(number);
            if (variable.is_label) {
                const bool keeps_baseline = std::exchange(needs_constant, false) ||
                                            !rest_is_covered(term, number, spans);
                product.multiply_by_levels(variable, design.sources, keeps_baseline);
            } else {
                product.multiply_by_powers(variable);
            }
        }
        design.slots.insert(design.slots.end(), product.slots.begin(), product.slots.end());
        features.insert(features.end(), product.features.begin(), product.features.end());
        spans[term] = {product.first, features.size()};
    }
    list_features(design, terms, spans);
    // Each column of numbers that had gaps gets an indicator.
    for (const std::size_t source : filled_numbers(terms, design.sources)) {
        design.listed.push_back(features.size());
        design.slots.push_back({features.size(), {}, {}, source});
        features.push_back({as_typed(design.sources[source].name) + "NA"});
    }
    if (features.size() > max_features + 1) {
        fail_too_wide(", with the indicators of its gaps");
    }
    design.slots.push_back({features.size(), {{terms.variables.at(0).value, 1}}});
    features.push_back({terms.variables.at(0).name, 1});
    // Different features may share a name, as the column `a1` does with level 1 of `a`.
    std::set<std::string> names = {features[0].name};
    for (const std::size_t j : design.listed) {
        features[j].name = unique_name(features[j].name, names);
    }
    design.listed.insert(design.listed.begin(), terms.has_intercept ? 1 : 0, 0);
    return design;
}

} // namespace regress::fit
