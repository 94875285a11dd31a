// What the checks of chapter 11 share.
#pragma once

#include <check.hpp>

namespace regress::check {

// Row n is how far the coefficients move when target n rises by 1.
inline Matrix multipliers_of(const Features& x) {
    Matrix a(x.x.size1(), x.x.size2());
    for (std::size_t n = 0; n < a.size1(); ++n) {
        row(a, n) = least_squares(x, ublas::unit_vector<double>(a.size1(), n)).theta;
    }
    return a;
}

} // namespace regress::check
