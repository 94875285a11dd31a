/**
Every row is predicted once, by a fit that never saw it. With one row to a fold, the same code is
leave-one-out.
*/
#include <build.hpp>

namespace chapter9 {

std::vector<Rows> deal(const Rows& rows, std::size_t k) {
    std::vector<Rows> folds(k);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        folds[i % k].push_back(rows[i]);
    }
    return folds;
}

double held_out_loss(const Matrix& x, const Vector& y, const Rows& held, double lambda,
                     std::size_t biases) {
    Matrix kept_x(x.size1() - held.size(), x.size2(), 0.0);
    Vector kept_y(kept_x.size1(), 0.0);
    std::size_t next = 0;
    for (std::size_t n = 0; n < x.size1(); ++n) {
        if (std::count(held.begin(), held.end(), n) == 0) {
            row(kept_x, next) = row(x, n);
            kept_y[next] = y[n];
            ++next;
        }
    }
    const Vector theta = chapter6::ridge(kept_x, kept_y, lambda, biases);
    const Vector y_hat = chapter1::predict(x, theta);
    double loss = 0;
    for (const std::size_t n : held) {
        loss += std::pow(y[n] - y_hat[n], 2);
    }
    return loss;
}

double cross_validate(const Matrix& x, const Vector& y, const std::vector<Rows>& folds,
                      double lambda, std::size_t biases) {
    double total = 0;
    for (const Rows& fold : folds) {
        total += held_out_loss(x, y, fold, lambda, biases);
    }
    return std::sqrt(total / static_cast<double>(y.size()));
}

} // namespace chapter9
