/**
Build it: ridge

Add the penalty $\lambda \sum_i w_i^2$. In your design matrices the biases come first, so `biases`
says how many parameters at the start go unpenalised. The rest are weights. Your
`chapter1::predict`, `chapter2::squared_loss`, `chapter4::solve` and `chapter4::least_squares`
are at hand.
*/
#include <build.hpp>

namespace chapter6 {

// The squared loss of theta, plus lambda times the sum of its squared weights.
double ridge_loss(const Matrix& x, const Vector& y, const Vector& theta, double lambda,
                  std::size_t biases) {
    not_written_yet();
}

// The parameters with the least ridge loss.
Vector ridge(const Matrix& x, const Vector& y, double lambda, std::size_t biases) {
    not_written_yet();
}

} // namespace chapter6
