/// @file
/// Features: the numbers that a model multiplies by its parameters.
#pragma once

#include <regress/learning/algebra.hpp>

#include <string>
#include <vector>

namespace regress {

/// One category for each example, such as its species.
using Labels = std::vector<std::string>;

/// What a column's parameter does. A bias only shifts predictions, so ridge leaves it alone.
enum class Role { bias, weight };

/// The description of one column of the design matrix.
struct Term {
    std::string name; ///< Such as `cp^2` or `Pidgey*cp`.
    Role role;        ///< Whether its parameter is a bias or a weight.
};

/// The design matrix @f$ X @f$, a row for each example and a column for each parameter.
struct Features {
    Matrix x;                ///< The numbers.
    std::vector<Term> terms; ///< What each column is.
};

/// A column of ones, named `bias`: its parameter is the @f$ b @f$ of a linear model.
Features ones(std::size_t rows);

/// The columns @f$ v, v^2, \dots, v^{degree} @f$, named `name`, `name^2` and so on.
Features powers(const std::string& name, const Vector& v, std::size_t degree);

/// The one column `v`.
Features feature(const std::string& name, const Vector& v);

/// The columns @f$ 1, v, \dots, v^{degree} @f$.
Features polynomial(const std::string& name, const Vector& v, std::size_t degree);

/// The distinct labels, in order of first appearance.
Labels levels_of(const Labels& labels);

/// A bias column for each level: 1 where the example has that label and 0 elsewhere.
/// Throws Error for a label that is not among the levels.
Features indicators(const Labels& labels, const Labels& levels);

/// Every column of `left` times every column of `right`, grouped by the column of `left`.
Features products(const Features& left, const Features& right);

/// The columns of `left` followed by those of `right`.
Features operator|(const Features& left, const Features& right);

/// The same columns for the chosen examples.
Features pick(const Features& features, const Rows& rows);

} // namespace regress
