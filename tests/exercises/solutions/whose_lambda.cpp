/**
Multiply their loss by $2N$, which moves no minimum, and it reads $\sum r^2 + N \alpha \sum u^2$.
They divide each feature by $\sqrt{N / (N - 1)}$ times as much as we do, so the same function has
$u^2 = w^2 N / (N - 1)$. Together that makes $\lambda = \alpha N^2 / (N - 1)$.

The choice of standard deviation hardly matters in a large table. The choice between a sum and a
mean matters more with every row: copy $\alpha$ unchanged, and your penalty is about $N$ times too
weak.
*/
#include <exercise.hpp>

using namespace regress;

double our_lambda(double alpha, std::size_t rows) {
    const auto n = static_cast<double>(rows);
    return alpha * n * n / (n - 1);
}
