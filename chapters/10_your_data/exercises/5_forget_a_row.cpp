/**
Stretch: forget a row

Read appendix E first. A triangle has absorbed ten million rows, and then you learn that one of
them was a mistake. Take it out again, without the others.

`r` is a square matrix with zeros below its diagonal and positive numbers on it. It stands in
for a table $A$, so $R^\top R = A^\top A$: any two columns have the same inner product in
both. `v` is one row of $A$. Return the triangle for $A$ without that row,
again with a positive diagonal. You may assume that the remaining columns are still independent.

Try one column first: what are $R$ and the answer, if $A$ holds 3 and 4 and you forget the 3? Any
method passes, but there is one that visits each entry of the triangle just once.

`r(i, j)` is the entry in row i and column j, and `r.size1()` is the number of rows.
*/
#include <exercise.hpp>

using namespace regress;

Matrix forget_row(Matrix r, Vector v) {
    not_written_yet();
}
