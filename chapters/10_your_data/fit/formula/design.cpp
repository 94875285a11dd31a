#include "formula/design.hpp"

#include <regress/data/csv/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace regress::fit {

namespace {

std::string name_of(const Variable& variable) {
    const std::string value = spelled(variable.value);
    return variable.function.empty() ? value : variable.function + '(' + value + ')';
}

// The source whose levels a variable stands for, if it is a column of labels.
std::optional<std::size_t> labels_of(const Terms& terms, std::size_t variable) {
    const Arithmetic& value = terms.variables[variable].value;
    const bool is_label =
        value.operands.empty() && terms.layout.columns[value.source].kind == csv::Kind::label;
    return is_label ? std::optional(value.source) : std::nullopt;
}

// The features and slots of one term, which grow as its variables are multiplied in.
// As in R, the first variable varies fastest.
struct Product {
    std::vector<Feature> features{1};
    std::vector<Slot> slots{1};

    void multiply_names(const std::vector<Feature>& factors) {
        if (features.size() * factors.size() > max_features) {
            fail_too_wide("");
        }
        std::vector<Feature> products;
        for (const Feature& factor : factors) {
            for (const auto& [name, degree] : features) {
                products.push_back(
                    {name + (name.empty() ? "" : ":") + factor.name, degree + factor.degree});
            }
        }
        features = std::move(products);
    }

    void multiply_by_number(const Variable& variable) {
        std::vector<Feature> powers;
        std::vector<Slot> products;
        for (std::size_t power = 1; power <= variable.degree; ++power) {
            powers.push_back({name_of(variable) + (power > 1 ? fmt::format("^{}", power) : ""),
                              power * degree_of(variable.value)});
            for (Slot slot : slots) {
                slot.first += (power - 1) * features.size();
                slot.multipliers.push_back({variable.value, power});
                products.push_back(std::move(slot));
            }
        }
        slots = std::move(products);
        multiply_names(powers);
    }

    void multiply_by_levels(const Variable& variable, std::size_t source, const Levels& levels,
                            bool skips_baseline) {
        // A lone level keeps its feature, which the fit then names as redundant.
        const std::size_t skipped = skips_baseline && levels.names().size() > 1 ? 1 : 0;
        for (Slot& slot : slots) {
            slot.selectors.push_back({source, skipped, features.size()});
        }
        std::vector<Feature> indicators;
        for (std::size_t level = skipped; level < levels.names().size(); ++level) {
            indicators.push_back({name_of(variable) + levels.names()[level]});
        }
        multiply_names(indicators);
    }
};

// R's rule: a factor's baseline needs no feature if an earlier term holds the rest of this one.
bool rest_is_covered(Term term, std::size_t factor, const std::vector<Term>& earlier) {
    term.erase(std::find(term.begin(), term.end(), factor));
    return term.empty() || std::any_of(earlier.begin(), earlier.end(), [&](const Term& other) {
               return std::includes(other.begin(), other.end(), term.begin(), term.end());
           });
}

// `x + poly(x, 2)` makes x twice, and it is listed once. Different features may share a name
// too, as the column `a1` does with level 1 of `a`: the later gets a number.
void list_features(Design& design, const Terms& terms,
                   const std::vector<std::pair<std::size_t, std::size_t>>& ranges) {
    std::set<std::pair<std::string, Term>> seen;
    std::set<std::string> names = {design.features[0].name};
    for (std::size_t term = 0; term < ranges.size(); ++term) {
        Term sources;
        for (const std::size_t variable : terms.list[term]) {
            for_each_column(terms.variables[variable].value, [&](const Arithmetic& column) {
                sources.push_back(column.source);
            });
        }
        for (std::size_t j = ranges[term].first; j < ranges[term].second; ++j) {
            const std::string name = design.features[j].name;
            if (seen.emplace(name, sources).second) {
                for (int copy = 2; !names.insert(design.features[j].name).second; ++copy) {
                    design.features[j].name = fmt::format("{} ({})", name, copy);
                }
                design.listed.push_back(j);
            }
        }
    }
}

} // namespace

std::vector<SourceColumn> sources_of(const std::vector<Terms>& formulas) {
    std::vector<SourceColumn> sources;
    for (const csv::Column& column : formulas.back().layout.columns) {
        sources.push_back({column.name, column.kind, column.notation});
    }
    for (const Terms& terms : formulas) {
        for (const Variable& variable : terms.variables) {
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
    for (const Term& term : terms.list) {
        double width = 1;
        for (const std::size_t variable : term) {
            const std::optional<std::size_t> source = labels_of(terms, variable);
            const std::size_t levels = source ? level_counts[*source] : 0;
            width *=
                static_cast<double>(levels > 1 ? levels - 1 : terms.variables[variable].degree);
        }
        fewest += width;
    }
    if (fewest > max_features) {
        const auto most = std::max_element(
            level_counts.begin(),
            level_counts.begin() + static_cast<std::ptrdiff_t>(terms.layout.columns.size()));
        const auto source = static_cast<std::size_t>(most - level_counts.begin());
        fail_too_wide(*most < 2 ? ""
                                : fmt::format(": {} has {} levels or more",
                                              csv::in_quotes(terms.layout.columns[source].name),
                                              *most));
    }
}

Design design_of(const Terms& terms, std::vector<SourceColumn> sources) {
    Design design{std::move(sources), {Slot{}}, {{"(Intercept)"}}, {}, terms.has_intercept};
    std::multimap<std::size_t, std::size_t> by_size;
    for (std::size_t term = 0; term < terms.list.size(); ++term) {
        by_size.emplace(terms.list[term].size(), term);
    }

    bool needs_constant = !terms.has_intercept; // Then one factor's baseline stands in for it.
    std::vector<Term> earlier;
    std::vector<std::pair<std::size_t, std::size_t>> ranges(terms.list.size());
    for (const auto& [size, index] : by_size) {
        const Term& term = terms.list[index];
        Product product;
        for (const std::size_t variable : term) {
            const std::optional<std::size_t> source = labels_of(terms, variable);
            if (!source) {
                product.multiply_by_number(terms.variables[variable]);
                continue;
            }
            product.multiply_by_levels(terms.variables[variable], *source,
                                       design.sources[*source].levels,
                                       !std::exchange(needs_constant, false) &&
                                           rest_is_covered(term, variable, earlier));
        }
        const std::size_t first = design.features.size();
        for (Slot& slot : product.slots) {
            slot.first += first;
            design.slots.push_back(std::move(slot));
        }
        design.features.insert(design.features.end(), product.features.begin(),
                               product.features.end());
        if (design.features.size() > 1 + max_features) {
            fail_too_wide("");
        }
        ranges[index] = {first, design.features.size()};
        earlier.push_back(term);
    }

    design.slots.push_back({design.features.size(), {{terms.variables[0].value, 1}}});
    design.features.push_back({name_of(terms.variables[0]), 1});
    design.listed.assign(terms.has_intercept ? 1 : 0, 0);
    list_features(design, terms, ranges);
    return design;
}

} // namespace regress::fit
