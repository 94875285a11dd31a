/**
Build it: gradient descent

Write descent for a design matrix with any number of columns. The slope of the squared loss in
parameter $i$ uses column $i$:

$$ \frac{\partial L}{\partial \theta_i} = -2 \sum_n r^{(n)} x_i^{(n)}. $$

For the column of ones that is the chapter's slope in $b$, and for the column of CPs its slope in
$w$. Your `chapter1::predict` gives the predictions. You can add and subtract whole vectors, and
multiply one by a number. If a descent goes wrong, the check draws its path.
*/
#include <build.hpp>

namespace chapter3 {

// The slope of the squared loss in each parameter, at theta.
Vector gradient(const Matrix& x, const Vector& y, const Vector& theta) {
    not_written_yet();
}

// Where plain descent stands after exactly this many steps from theta.
Vector descend(const Matrix& x, const Vector& y, Vector theta, double rate, std::size_t steps) {
    not_written_yet();
}

// The same for AdaGrad. Each parameter's plain move is divided by the root of the sum of its
// squared slopes so far, this step's included. You may assume that no first slope is 0.
Vector adagrad(const Matrix& x, const Vector& y, Vector theta, double rate, std::size_t steps) {
    not_written_yet();
}

} // namespace chapter3
