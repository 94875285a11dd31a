// The leverage of each row, from LAPACK's QR factorisation.
#pragma once

#include "problem.hpp"

#include <lapacke.h>

namespace regress {

// The Q of X = QR, where X includes ridge's extra rows. Its columns must be independent.
inline Matrix q_factor(const Problem& problem) {
    const auto& [x, terms] = problem.features;
    Matrix q(x.size1() + terms.size(), terms.size(), 0.0);
    subrange(q, 0, x.size1(), 0, x.size2()) = x;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        q(x.size1() + i, i) = terms[i].role == Role::weight ? std::sqrt(problem.lambda) : 0;
    }
    const auto rows = static_cast<int>(q.size1());
    const auto columns = static_cast<int>(q.size2());
    Vector tau(terms.size());
    if (LAPACKE_dgeqrf(LAPACK_COL_MAJOR, rows, columns, &q(0, 0), rows, &tau[0]) != 0 ||
        LAPACKE_dorgqr(LAPACK_COL_MAJOR, rows, columns, columns, &q(0, 0), rows, &tau[0]) !=
            0) {
        throw Error("the leverages could not be computed");
    }
    return q;
}

// The sum of squares along each example's row of Q.
inline Vector leverages(const Problem& problem) {
    const Matrix q = q_factor(problem);
    Vector h(problem.y.size());
    for (std::size_t n = 0; n < h.size(); ++n) {
        h[n] = inner_prod(row(q, n), row(q, n));
    }
    return h;
}

} // namespace regress
