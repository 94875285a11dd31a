/**
Implement: the simplest model that will do

The chapter preferred the simpler model when the evidence was thin. Turn that into a rule.

`e` holds held-out residuals. It has a row for each of $N \ge 2$ examples, and a column for each
model, from the simplest to the most elaborate. The best model is the one with the least mean
square (the first, if several tie). For any model, let $d$ be its squares minus the best
model's, row by row. The model *will do* if the mean $\bar d$ is at most its standard error,

$$ \mathrm{SE} = \sqrt{\frac{\sum (d - \bar d)^2}{N (N - 1)}}. $$

Return the number of the first column that will do, counting from 0. `e.size1()` is $N$,
`e.size2()` is the number of models, and `e(n, j)` is one residual.
*/
#include <exercise.hpp>

using namespace regress;

std::size_t simplest_will_do(const Matrix& e) {
    not_written_yet();
}
