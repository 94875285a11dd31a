/// @file
/// The design: which features a model has, what they are called, and how a row gives them.
#pragma once

#include "formula/levels.hpp"
#include "formula/terms.hpp"

#include <algorithm>
#include <set>

namespace regress::fit {

/// What `--fill` learns from a column's training rows.
struct Filling {
    bool has_gaps = false;        ///< Whether any of its cells was missing.
    double mean = 0;              ///< Of its numbers.
    std::vector<double> shares{}; ///< For each level, its share of the rows.
};

/// A column of the file that the model reads.
struct SourceColumn {
    std::string name;         ///< As the formula spells it.
    csv::Kind kind;           ///< Numbers or labels.
    csv::Notation notation{}; ///< How the training table wrote its numbers.
    Levels levels{};          ///< For labels.
    /// The arithmetic whose lowest source it is, all of which must have a value in every row.
    std::vector<Arithmetic> arithmetic{};
    std::optional<Filling> filling{};       ///< If its gaps are filled.
    std::set<std::string> dropped_labels{}; ///< Among them, all those of the dropped rows.
};

/// A number that goes into a product.
struct Multiplier {
    Arithmetic base;   ///< Most often just a column.
    std::size_t power; ///< From 1 up.
};

/// A categorical column that chooses where a product goes.
struct Selector {
    std::size_t source;  ///< Which of DesignMatrix::sources.
    std::size_t skipped; ///< 1 if the baseline has no feature of its own, and otherwise 0.
    std::size_t stride;  ///< How many features lie between one level and the next.
};

/// A product that each row puts into at most one feature. `district:rooms` is one slot however
/// many districts there are, so the work on a row does not grow with the number of levels.
struct Slot {
    std::size_t first = 0;                 ///< Its feature if each selector is at its first.
    std::vector<Multiplier> multipliers{}; ///< None means the product 1.
    std::vector<Selector> selectors{};     ///< None means always the feature #first.
    std::optional<std::size_t> gaps_in{};  ///< Makes it the indicator of that source's gaps.
    /// If set, the selectors do not choose a feature, but an arbitrary factor for #first.
    bool blends = false;
};

/// One column of the design matrix.
struct Feature {
    std::string name;       ///< As R would call it.
    std::size_t degree = 0; ///< How many numbers are multiplied to make it.
};

/// The columns of the matrix [1 X y]. The ones are there even in a model without an intercept,
/// because they give the means. X is in R's order, with main effects before interactions.
struct DesignMatrix {
    std::vector<SourceColumn> sources; ///< What is read; the target first.
    std::vector<Slot> slots;           ///< The ones first, and the target last.
    std::vector<Feature> features;     ///< The same.
    std::vector<std::size_t> listed;   ///< The features to fit, in the formula's order.
    bool has_intercept = true;         ///< Whether those include the ones.
    std::size_t table_width = 0;       ///< How many columns the training table has.
    std::size_t target_position = 0;   ///< Which of them is the target.

    /// The index of y among the features.
    [[nodiscard]] std::size_t target() const { return features.size() - 1; }

    /// What stands left of `~`.
    [[nodiscard]] const Arithmetic& left_side() const {
        return slots.back().multipliers[0].base;
    }

    /// Whether it was fitted with `--fill`.
    [[nodiscard]] bool fills_gaps() const {
        return std::any_of(sources.begin(), sources.end(), [](const SourceColumn& source) {
            return source.filling.has_value();
        });
    }

    /// Whether the left side is more than a column.
    [[nodiscard]] bool transforms_target() const { return !left_side().operands.empty(); }
};

/// The name, or if that is taken, the first of `name (2)` and so on that is not. It is then taken.
std::string unique_name(const std::string& name, std::set<std::string>& taken);

/// The columns that these formulas read, with no levels yet.
std::vector<SourceColumn> sources_of(const std::vector<Terms>& formulas);

/// Throws Error if, with this many levels for each source, there must be too many features.
void require_narrow(const Terms& terms, const std::vector<std::size_t>& level_counts);

/// The design, once the sources have their levels.
DesignMatrix design_of(const Terms& terms, std::vector<SourceColumn> sources);

} // namespace regress::fit
