/**
Build it: standard errors

Give your least squares its error bars. Your `chapter4::least_squares` and `chapter1::predict` are
at hand. Each design matrix here has independent columns, and no row has the leverage 1.

Your solver needs independent columns too. To leave a column out of a fit, make a matrix with one
column fewer. If you set the column to zero instead, `solve` divides 0 by 0, and gives NaN.
*/
#include <build.hpp>

namespace chapter11 {

// A matrix of the same shape as x. Whatever the targets are, coefficient i is the sum over the
// rows n of element (n, i) times target n.
Matrix multipliers(const Matrix& x) {
    not_written_yet();
}

// For each row, the multiplier of its own target in its own prediction.
Vector leverages(const Matrix& x) {
    not_written_yet();
}

// Each coefficient's standard error, if all rows have the same noise.
Vector classical_errors(const Matrix& x, const Vector& y) {
    not_written_yet();
}

// Each coefficient's robust (HC3) standard error.
Vector robust_errors(const Matrix& x, const Vector& y) {
    not_written_yet();
}

} // namespace chapter11
