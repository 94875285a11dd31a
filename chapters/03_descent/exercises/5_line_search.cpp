/**
Stretch: descent with no learning rate

Why guess a rate? Along any straight cut the squared loss is a parabola, and a parabola's bottom
can be computed. So let each step set off against the gradient, and go exactly as far as the
lowest point in that direction. This is called *line search*, after the line along which it
looks.

Do it for any linear model $\hat y = X \theta$. The design matrix `x` has a row for each example
and a column for each parameter, the bias's ones included. Return the parameters after `steps`
such steps from `start`. Where the gradient is zero, stay put.

`times(x, v)` is the product $X v$. `column(x, i)` is a column, and `inner_prod(u, v)` multiplies
two vectors in pairs and adds up. Store each result in a `Vector` or a `double`, not in `auto`.
*/
#include <exercise.hpp>

using namespace regress;

Vector line_search(const Matrix& x, const Vector& y, const Vector& start, std::size_t steps) {
    not_written_yet();
}
