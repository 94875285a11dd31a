/**
Stretch: the lasso

Ridge shrinks weights, but does not remove them. The *lasso*, or L1 regularization, charges for
their sizes in place of their squares, and sets some to exactly zero. Return the parameters that
minimise

$$ \sum (y - \hat y)^2 + \lambda \sum |w_i|, $$

to within 0.00001. The biases go free: column `i` is a weight's only if
`features.terms[i].role == Role::weight`. No column is dependent, and $\lambda$ is at least 0.

The graph of $|w|$ has a corner at 0, where plain descent would jitter. Use *coordinate
descent*: move one parameter to its exact best value while the others stay fixed, then the next,
and so on round. A thousand rounds are plenty here. To find that best value, treat $w > 0$ and
$w < 0$ separately, and ask what is left if neither has a place where the derivative is zero.

`column(features.x, i)` is column `i`, and `inner_prod(a, b)` is the sum of the products of two
vectors' elements.
*/
#include <exercise.hpp>

using namespace regress;

Vector lasso(const Features& features, const Vector& y, double lambda) {
    not_written_yet();
}
