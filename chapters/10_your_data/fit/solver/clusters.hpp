/// @file
/// Rows that belong together, and so are left out together.
#pragma once

#include "rows/dataset.hpp"

#include <cmath>
#include <cstdint>

namespace regress::fit {

/// What makes rows depend on each other.
enum class Dependence {
    none,  ///< Nothing: each row is a cluster.
    runs,  ///< Being neighbours in the file.
    groups ///< Having the same cell in one column.
};

/// A division of the rows in use. Different clusters are taken to be independent.
struct Clusters {
    std::size_t rows = 0;                     ///< How many rows there are.
    std::size_t count = rows;                 ///< And how many clusters.
    Dependence dependence = Dependence::none; ///< What a cluster is.
    double autocorrelation = NAN;             ///< For runs: that of neighbouring residuals.
    std::shared_ptr<const std::vector<std::uint32_t>> groups{}; ///< For groups: each row's.

    /// Whether each row stands alone.
    [[nodiscard]] bool are_rows() const { return dependence == Dependence::none; }

    /// The cluster of a row, counting both from 0.
    [[nodiscard]] std::size_t of(std::size_t row) const {
        return are_rows() ? row : groups ? (*groups)[row] : row * count / rows;
    }
};

/// The groups that the last column of `data` makes. Throws Error if there is only one.
Clusters groups_of(const Dataset& data);

/// Runs of neighbours, if the residuals of these least-squares weights clearly resemble their
/// neighbours in the first so many row groups. Otherwise the rows.
template <class Real>
Clusters runs_of(const DesignMatrix& design, const Dataset& data,
                 const std::vector<Real>& weights, std::size_t groups);

} // namespace regress::fit
