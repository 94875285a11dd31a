/**
Build it: polynomials, a solver and the sweep

Fit curves exactly, and watch them overfit. The best parameters solve the normal equations
$A \boldsymbol\theta = \mathbf c$, where

$$ A_{ij} = \sum_n X_{ni} X_{nj}, \qquad c_i = \sum_n X_{ni} \, y^{(n)}. $$

$X_{ni}$ is `x(n, i)`. Your `chapter1::predict` and `chapter2::rmse` are at hand. If a loop of
yours counts down, beware: a `std::size_t` is never negative, so `i >= 0` always holds.
*/
#include <build.hpp>

namespace chapter4 {

// A row for each input, which holds its powers from 0 up to the degree.
Matrix polynomial(const Vector& x, std::size_t degree) {
    not_written_yet();
}

// The theta for which the square matrix a times theta is c. Use elimination. You may assume that
// it never meets a 0 on the diagonal, as normal equations with one solution never do.
Vector solve(Matrix a, Vector c) {
    not_written_yet();
}

// The parameters with the least squared loss, for the design matrix x and the targets y.
Vector least_squares(const Matrix& x, const Vector& y) {
    not_written_yet();
}

// Fits each degree from 0 to `highest` to the training set. Row d of the result is for degree d,
// and holds its RMSE on the training set and then on the test set.
Matrix sweep(const Vector& train_x, const Vector& train_y, const Vector& test_x,
             const Vector& test_y, std::size_t highest) {
    not_written_yet();
}

} // namespace chapter4
