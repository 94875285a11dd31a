/**
Implement: somebody else's λ

You have tuned a ridge model on N rows with another package, and found its best penalty, α.
That package's manual says that it minimises

(1 / 2N) Σ r² + (α / 2) Σ u².

Here u are the weights of the features after each has been centred and divided by its *sample*
standard deviation, √(Σ (x − x̄)² / (N − 1)). The intercept is free, and y is left as it is.

Return the λ with which `regress-fit` makes the very same predictions. It minimises
Σ r² + λ Σ w², where w are the weights after dividing by √(Σ (x − x̄)² / N). N is at least 2.
*/
#include <exercise.hpp>

using namespace regress;

double our_lambda(double alpha, std::size_t rows) {
    not_written_yet();
}
