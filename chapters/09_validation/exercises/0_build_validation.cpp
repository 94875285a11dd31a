/**
Build it: cross-validation

Choose a model without touching the test set. `Rows` is a `std::vector<std::size_t>` of row numbers.
Fit with your `chapter6::ridge`, which takes `lambda` and `biases` as they come here, and which
is least squares when `lambda` is 0. Score with your `chapter1::predict` and
`chapter2::squared_loss`.

To pick rows, make a smaller matrix, and copy them one by one: `row(smaller, i) = row(x, n)`. Once
this is solved, your folds compare the book's models.
*/
#include <build.hpp>

namespace chapter9 {

// Deals the rows like cards into k folds: the first to fold 0, the next to fold 1, and so on,
// round and round. They come already shuffled.
std::vector<Rows> deal(const Rows& rows, std::size_t k) {
    not_written_yet();
}

// Fits to all the rows that are not `held`, and returns the squared loss on those that are.
double held_out_loss(const Matrix& x, const Vector& y, const Rows& held, double lambda,
                     std::size_t biases) {
    not_written_yet();
}

// Holds out each fold in turn. Returns the RMSE of all the held-out predictions together.
double cross_validate(const Matrix& x, const Vector& y, const std::vector<Rows>& folds,
                      double lambda, std::size_t biases) {
    not_written_yet();
}

} // namespace chapter9
