/**
Multiply their loss by 2N, which moves no minimum, and it reads Σ r² + N α Σ u². They divide
each feature by √(N / (N − 1)) times as much as we do, so the same function has u² = w² N / (N −
1). Together that makes λ = α N² / (N − 1).

The choice of standard deviation hardly matters in a large table. The choice between a sum and a
mean matters more with every row: copy α unchanged, and your penalty is about N times too weak.
*/
#include <exercise.hpp>

using namespace regress;

double our_lambda(double alpha, std::size_t rows) {
    const auto n = static_cast<double>(rows);
    return alpha * n * n / (n - 1);
}
