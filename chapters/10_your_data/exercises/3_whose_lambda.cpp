/**
Implement: somebody else's λ

You have tuned a ridge model on $N$ rows with another package, and found its best penalty, $\alpha$.
That package's manual says that it minimises

$$ \frac{1}{2N} \sum r^2 + \frac{\alpha}{2} \sum u^2. $$

Here $u$ are the weights of the features after each has been centred and divided by its *sample*
standard deviation, $\sqrt{\sum (x - \bar x)^2 / (N - 1)}$. The intercept is free, and $y$ is
left as it is.

Return the λ with which `regress-fit` makes the very same predictions. It minimises
$\sum r^2 + \lambda \sum w^2$, where $w$ are the weights after dividing by
$\sqrt{\sum (x - \bar x)^2 / N}$. $N$ is at least 2.
*/
#include <exercise.hpp>

using namespace regress;

double our_lambda(double alpha, std::size_t rows) {
    not_written_yet();
}
