/**
Implement: a line with hinges

Every power of a polynomial acts everywhere, so a wiggle here costs a swing over there. A calmer
way to bend is to join straight pieces at chosen inputs, called *knots*. That is a linear model
too, and your job is to invent its features.

Return its design matrix, with a row for each element of `x`. Column 0 is the ones and column 1
is $x$. Then comes a column for each knot, in the order given. Its weight must have no effect to
the left of the knot, and add itself to the slope on the right, and the graph must not jump.
There may be no knots at all.

`Matrix m(rows, columns, 0.0)` makes a matrix of zeros, and `m(n, i)` is its entry in row $n$
and column $i$.
*/
#include <exercise.hpp>

using namespace regress;

Matrix hinge_features(const Vector& x, const Vector& knots) {
    not_written_yet();
}
